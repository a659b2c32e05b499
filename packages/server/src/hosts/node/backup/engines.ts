import { sql } from 'kysely';
import { OperatorError } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';

type Row = Record<string, unknown>;

const BATCH_ROWS = 2000;

/** What a backup and a restore must do differently in each database. */
export interface Engine {
  batchesOf(db: Db, table: string): AsyncGenerator<Row[]>;
  drop(db: Db, table: string): Promise<unknown>;
  /** Lets rows be stored in any order, though tables refer to each other and to themselves. */
  checkingReferencesAfter(db: Db, tables: string[], load: () => Promise<void>): Promise<void>;
}

const sqlite: Engine = {
  async *batchesOf(db, table) {
    for (let after = 0; ;) {
      const { rows } = await sql<Row & { _place: number }>`
        select rowid as _place, * from ${sql.table(table)}
        where rowid > ${after} order by rowid limit ${sql.lit(BATCH_ROWS)}`.execute(db);
      const last = rows.at(-1);
      if (!last) return;
      after = last._place;
      yield rows;
    }
  },
  drop: (db, table) => db.schema.dropTable(table).ifExists().execute(),
  // The store was opened without foreign keys in force, which a transaction cannot change.
  async checkingReferencesAfter(db, _tables, load) {
    await load();
    const { rows } = await sql<{
      table: string;
    }>`select "table" from pragma_foreign_key_check limit 1`.execute(db);
    if (rows[0]) throw new OperatorError(`备份中 ${rows[0].table} 表引用了不存在的记录`);
  },
};

const postgres: Engine = {
  async *batchesOf(db, table) {
    await sql`declare batches no scroll cursor for select * from ${sql.table(table)}`.execute(db);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(BATCH_ROWS)} from batches`.execute(db);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close batches`.execute(db);
  },
  drop: (db, table) => db.schema.dropTable(table).ifExists().cascade().execute(),
  async checkingReferencesAfter(db, tables, load) {
    const { rows: keys } = await sql<{ owner: string; name: string; rule: string }>`
      select relname as owner, conname as name, pg_get_constraintdef(pg_constraint.oid) as rule
      from pg_constraint join pg_class on pg_class.oid = conrelid
      where contype = 'f' and conrelid = any(${tables}::regclass[])`.execute(db);
    for (const { owner, name } of keys)
      await db.schema.alterTable(owner).dropConstraint(name).execute();
    await load();
    for (const { owner, name, rule } of keys)
      await sql`alter table ${sql.table(owner)} add constraint ${sql.id(name)} ${sql.raw(rule)}`.execute(
        db,
      );
    await sql`analyze ${sql.join(tables.map((table) => sql.table(table)))}`.execute(db);
  },
};

export const engineFor = (databaseUrl: string | undefined): Engine =>
  databaseUrl ? postgres : sqlite;
