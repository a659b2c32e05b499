import { appendFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { createSqliteStore, type SqliteConnection } from '../../platform/db/sqliteStore.ts';
import { SLOW_READERS, type Store } from '../../platform/db/store.ts';
import { collectAnswers, connectApart } from './connectApart.ts';
import { connect } from './sqliteConnection.js';

const READERS = 4;
/** Room for the index pages that a large import touches, and for those that a summary reads. */
const WRITER_CACHE_KB = 65_536;
const READER_CACHE_KB = 16_384;
/** What the write-ahead log shrinks to after a large write. */
const KEPT_LOG_BYTES = 2 ** 24;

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

/** The calls on the main thread keep those in the readers' threads moving. */
const collecting = (connection: SqliteConnection): SqliteConnection => ({
  ...connection,
  execute(sql, parameters) {
    collectAnswers();
    return connection.execute(sql, parameters);
  },
});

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
  const pragmas = ['query_only = ON', `cache_size = -${READER_CACHE_KB}`];
  const readers = (length: number, open: typeof connectApart) =>
    Array.from({ length }, () => collecting(whileInPlace(path, open(path, pragmas))));
  return createSqliteStore(
    collecting(whileInPlace(path, writer)),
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
