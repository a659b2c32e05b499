import { appendFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { createSqliteStore, type SqliteConnection } from '../../platform/db/sqliteStore.ts';
import { SLOW_READERS, type Store } from '../../platform/db/store.ts';
import { connectApart } from './connectApart.ts';
import Database from 'libsql';

const READERS = 4;
const CACHED_STATEMENTS = 200;
/** Room for the index pages that a large import touches, and for those that a summary reads. */
const WRITER_CACHE_KB = 65_536;
const READER_CACHE_KB = 16_384;
/** What the write-ahead log shrinks to after a large write. */
const KEPT_LOG_BYTES = 2 ** 24;

function connect(path: string, pragmas: string[]): SqliteConnection {
  const database = new Database(path);
  // Only while opening may it wait for another process; afterwards the store does the waiting.
  for (const pragma of ['busy_timeout = 5000', ...pragmas]) database.exec(`pragma ${pragma}`);
  const statements = new Map<
    string,
    { statement: Database.Statement<[unknown[]]>; returnsRows: boolean }
  >();

  function prepare(sql: string) {
    // Each use puts a statement last, so the first has rested longest.
    const [stalest = ''] = statements.keys();
    if (statements.size >= CACHED_STATEMENTS) statements.delete(stalest);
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

/**
 * SQLite goes on using a file that was deleted or replaced, and would confirm writes that no restart
 * can find. So a transaction starts and commits only while the path still leads to the opened file.
 */
function whileInPlace(path: string, connection: SqliteConnection): SqliteConnection {
  const inodeAtPath = () => statSync(path, { bigint: true, throwIfNoEntry: false })?.ino;
  const opened = inodeAtPath();
  return {
    ...connection,
    execute(sql, parameters) {
      if (/^(begin|commit)/.test(sql) && inodeAtPath() !== opened)
        throw Object.assign(new Error(`${path} was moved, deleted or replaced`), {
          code: 'SQLITE_CANTOPEN',
        });
      return connection.execute(sql, parameters);
    },
  };
}

/** WAL lets readers go on during a write; `synchronous = FULL` makes a commit survive power loss. */
export function openSqliteFile(path: string, { foreignKeys = true } = {}): Store {
  const writer = connect(path, [
    'journal_mode = WAL',
    'synchronous = FULL',
    `foreign_keys = ${foreignKeys ? 'ON' : 'OFF'}`,
    `cache_size = -${WRITER_CACHE_KB}`,
    `journal_size_limit = ${KEPT_LOG_BYTES}`,
    'busy_timeout = 0',
  ]);
  if (path === ':memory:') return createSqliteStore(writer);
  const pragmas = ['busy_timeout = 5000', 'query_only = ON', `cache_size = -${READER_CACHE_KB}`];
  const readers = (length: number, open: typeof connect) =>
    Array.from({ length }, () => whileInPlace(path, open(path, pragmas)));
  return createSqliteStore(
    whileInPlace(path, writer),
    readers(READERS, connect),
    readers(SLOW_READERS, connectApart),
  );
}

/** A whole and consistent copy, even of a file that another process is writing. */
export function copySqliteFile(path: string, copy: string): void {
  const partial = `${copy}.${process.pid}.partial`;
  const source = connect(path, ['synchronous = FULL']);
  try {
    source.execute('vacuum into ?', [partial]);
    // SQLite does not flush such a copy.
    appendFileSync(partial, '', { flush: true });
    renameSync(partial, copy);
  } finally {
    source.close();
    rmSync(partial, { force: true });
  }
}
