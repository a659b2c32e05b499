// A thread that reads the database for `connectApart`. It is JavaScript so that it also starts from source.
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

const { path, pragmas } = /** @type {{ path: string, pragmas: string[] }} */ (workerData);
const database = new Database(path);
for (const pragma of pragmas) database.exec(`pragma ${pragma}`);

/** @param {{ sql: string, parameters: unknown[] }} query */
function answer({ sql, parameters }) {
  try {
    if (!/^(begin|commit|rollback)/.test(sql))
      return { rows: database.prepare(sql).all(parameters) };
    database.exec(sql);
    return { rows: [] };
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { fault: { message, code } };
  }
}

parentPort?.on('message', (query) => {
  if (query) return parentPort?.postMessage(answer(query));
  database.close();
  parentPort?.close();
});
