// A thread that reads the database for `connectApart`. It is JavaScript so that it also starts from source.
import { constants, getPriority, setPriority } from 'node:os';
import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

// On Linux a priority is the thread's own; elsewhere it would be the whole server's.
if (process.platform === 'linux' && getPriority() < constants.priority.PRIORITY_BELOW_NORMAL)
  setPriority(constants.priority.PRIORITY_BELOW_NORMAL);

/** @typedef {import('node:worker_threads').MessagePort} Port */
const { path, pragmas, answers, sent } =
  /** @type {{ path: string, pragmas: string[], answers: Port, sent: Int32Array }} */ (workerData);
const database = new Database(path);
for (const pragma of pragmas) database.exec(`pragma ${pragma}`);

/** A union of every area's tables takes longer to prepare than to run. */
const CACHED_STATEMENTS = 60;
/** @type {Map<string, Database.Statement<[unknown[]]>>} */
const statements = new Map();

/** @param {string} sql @param {unknown[]} parameters */
function rowsOf(sql, parameters) {
  const statement = statements.get(sql) ?? database.prepare(sql);
  // Kept only after it ran well, and put last, so that the first has rested longest.
  statements.delete(sql);
  const rows = statement.all(parameters);
  const [stalest = ''] = statements.set(sql, statement).keys();
  if (statements.size > CACHED_STATEMENTS) statements.delete(stalest);
  return rows;
}

/** @param {{ sql: string, parameters: unknown[] }} query */
function answer({ sql, parameters }) {
  try {
    if (!/^(begin|commit|rollback)/.test(sql)) return { rows: rowsOf(sql, parameters) };
    database.exec(sql);
    return { rows: [] };
  } catch (error) {
    const { message, code } = /** @type {NodeJS.ErrnoException} */ (error);
    return { fault: { message, code } };
  }
}

parentPort?.on('message', (query) => {
  if (query) {
    answers.postMessage(answer(query));
    Atomics.add(sent, 0, 1);
    Atomics.notify(sent, 0);
    return;
  }
  database.close();
  parentPort?.close();
});
