import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Workbook } from '../sheets/workbook.ts';

const MAX_HEAP_MB = 1536;
const MAX_SECONDS = 120;

/** Beside this file, as source or as built. */
const workerPath = fileURLToPath(import.meta.url).replace(
  /[^/\\]+$/,
  `sheetWorker${extname(import.meta.url)}`,
);

function parse(bytes: Uint8Array): Promise<Workbook> {
  return new Promise((resolve, reject) => {
    const child = fork(workerPath, {
      execArgv: [...process.execArgv, `--max-old-space-size=${MAX_HEAP_MB}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
      timeout: MAX_SECONDS * 1000,
      killSignal: 'SIGKILL',
    });
    child.once('message', (workbook) => resolve(workbook as Workbook));
    child.on('error', reject);
    child.once('close', (code, signal) => {
      if (signal || code === 134)
        resolve({ problem: '表格过大，读取超出了时间或内存上限，请拆分后分批导入' });
      else if (code !== 0) reject(new Error(`The sheet worker ended with code ${code}`));
    });
    child.send(bytes);
  });
}

let queue: Promise<unknown> = Promise.resolve();

/** Parses in a capped child process, one file at a time, so that no workbook can stop the server. */
export function readSheetApart(bytes: Uint8Array): Promise<Workbook> {
  const workbook = queue.then(() => parse(bytes));
  queue = workbook.catch(() => undefined);
  return workbook;
}
