import Database from 'libsql';
import { createSqliteStore, type SqliteConnection } from '../db/sqliteStore.ts';
import type { Store } from '../db/store.ts';

const READERS = 4;
const CACHED_STATEMENTS = 200;

function connect(path: string, pragmas: string[]): SqliteConnection {
  const database = new Database(path);
  // Only while opening may it wait for another process; afterwards the store does the waiting.
  for (const pragma of ['busy_timeout = 5000', ...pragmas]) database.exec(`pragma ${pragma}`);
  const statements = new Map<
    string,
    { statement: Database.Statement<[unknown[]]>; returnsRows: boolean }
  >();

  function prepare(sql: string) {
    if (statements.size >= CACHED_STATEMENTS) statements.clear();
    const statement = database.prepare<[unknown[]]>(sql);
    return { statement, returnsRows: statement.columns().length > 0 };
  }

  return {
    execute(sql, parameters) {
      if (/^(begin|commit|rollback|create|alter|drop)/.test(sql.trimStart())) {
        database.exec(sql);
        return { rows: [], changes: 0 };
      }
      const prepared = statements.get(sql) ?? prepare(sql);
      // Cached only after it ran well: a statement that failed is left mid-step.
      statements.delete(sql);
      const { statement, returnsRows } = prepared;
      const result = returnsRows
        ? { rows: statement.all([...parameters]), changes: 0 }
        : { rows: [], changes: statement.run([...parameters]).changes };
      statements.set(sql, prepared);
      return result;
    },
    close: () => void database.close(),
  };
}

/** WAL lets readers go on during a write; `synchronous = FULL` makes a commit survive power loss. */
export function openSqliteFile(path: string): Store {
  const writer = connect(path, [
    'journal_mode = WAL',
    'synchronous = FULL',
    'foreign_keys = ON',
    'busy_timeout = 0',
  ]);
  return createSqliteStore(
    writer,
    Array.from({ length: READERS }, () => connect(path, ['query_only = ON'])),
  );
}
