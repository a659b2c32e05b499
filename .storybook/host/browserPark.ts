import {
  createBackend,
  createSqliteStore,
  memoryFiles,
  migrate,
  readWorkbook,
  seedDemo,
  writeSheetInMemory,
  type Backend,
  type Services,
} from '@biopark/server/core';
import { storyClock } from './clock.ts';
import initSqlJs, { type Database, type SqlValue } from 'sql.js';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';

/** Opens any account, so that the toolbar can still sign in after a password has been changed. */
export const HOST_PASSWORD = 'Toolbar2026';

const storeOn = (database: Database) =>
  createSqliteStore({
    execute(sql, parameters) {
      const statement = database.prepare(sql, parameters as SqlValue[]);
      try {
        const rows = [];
        while (statement.step()) rows.push(statement.getAsObject());
        return { rows, changes: database.getRowsModified() };
      } finally {
        statement.free();
      }
    },
    close: () => database.close(),
  });

const servicesWith = (files: Map<string, Uint8Array>): Services => ({
  now: storyClock,
  files: memoryFiles(files),
  // This database lives only in the page and holds only demo passwords.
  passwords: {
    hash: async (password) => password,
    verify: async (password, hash) => password === hash || password === HOST_PASSWORD,
  },
  sms: null,
  pdf: null,
  sheets: { read: async (bytes) => readWorkbook(bytes), write: writeSheetInMemory },
});

async function seedSnapshot() {
  const sqlite = await initSqlJs({ locateFile: () => wasmUrl });
  const database = new sqlite.Database();
  const store = storeOn(database);
  const files = new Map<string, Uint8Array>();
  await migrate(store);
  await seedDemo(store, servicesWith(files));
  const bytes = database.export();
  await store.close();
  return { sqlite, bytes, files };
}

let snapshot: ReturnType<typeof seedSnapshot> | undefined;

/** The server's own handlers over a fresh copy of the demo park, which is seeded once. */
export async function openBrowserPark(): Promise<Backend> {
  const { sqlite, bytes, files } = await (snapshot ??= seedSnapshot());
  const database = new sqlite.Database(bytes.slice());
  database.run('pragma foreign_keys = on');
  return createBackend(storeOn(database), servicesWith(new Map(files)));
}
