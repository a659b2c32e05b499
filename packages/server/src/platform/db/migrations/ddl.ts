import { sql } from 'kysely';
import type { Db } from '../store.ts';

/**
 * Runs plain statements, parted by semicolons. They must suit SQLite and PostgreSQL alike: text for
 * ids, dates and instants, integer for codes and yes/no, bigint for fen.
 */
export async function ddl(db: Db, statements: string): Promise<void> {
  for (const statement of statements.split(';')) {
    if (statement.trim()) await sql.raw(statement).execute(db);
  }
}
