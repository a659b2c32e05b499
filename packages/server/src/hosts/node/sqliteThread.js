// A thread that reads the database for `connectApart`. It is JavaScript so that it also starts from source.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import { connect } from './sqliteConnection.js';

// On Linux a priority is the thread's own; elsewhere it would be the whole server's.
if (process.platform === 'linux' && getPriority() < constants.priority.PRIORITY_BELOW_NORMAL)
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

/** @typedef {import('node:worker_threads').MessagePort} Port */
const { path, pragmas, answers } =
  /** @type {{ path: string, pragmas: string[], answers: Port }} */ (workerData);
const database = connect(path, pragmas);

/** @param {{ sql: string, parameters: unknown[] }} query */
function answer({ sql, parameters }) {
  try {
    return database.execute(sql, parameters);
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { fault: { message, code } };
  }
}

parentPort?.on('message', (query) => {
  if (query) {
    answers.postMessage(answer(query));
    return;
  }
  database.close();
  parentPort?.close();
});
