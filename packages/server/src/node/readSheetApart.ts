import { fork } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import { SHEET_LIMITS, type SheetLimits } from '../sheets/limits.ts';
import type { Workbook } from '../sheets/workbook.ts';

/** Files of up to `fileMegabytes` wait for each other, and for no larger file. */
interface Lane {
  fileMegabytes: number;
  heapMegabytes: number;
  seconds: number;
}

const LANES: readonly Lane[] = [
  { fileMegabytes: 1, heapMegabytes: 512, seconds: 30 },
  { fileMegabytes: Infinity, heapMegabytes: 1536, seconds: 120 },
];

/** What a process exits with when V8 aborts it on Windows, where there are no signals. */
const ABORTED = 134;

/** Beside this file, as source or as built. */
const WORKER_PATH = fileURLToPath(import.meta.url).replace(
  /[^/\\]+$/,
  `sheetWorker${extname(import.meta.url)}`,
);

interface Options {
  lanes?: readonly Lane[];
  limits?: SheetLimits;
  workerPath?: string;
}

/** Makes a reader that parses in capped child processes, so that no workbook can stop the server. */
export function sheetReaderApart({
  lanes = LANES,
  limits = SHEET_LIMITS,
  workerPath = WORKER_PATH,
}: Options = {}): (bytes: Uint8Array) => Promise<Workbook> {
  const parse = (bytes: Uint8Array, { heapMegabytes, seconds }: Lane) =>
    new Promise<Workbook>((resolve, reject) => {
      const child = fork(workerPath, {
        execArgv: [...process.execArgv, `--max-old-space-size=${heapMegabytes}`],
        serialization: 'advanced',
        stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
        timeout: seconds * 1000,
        killSignal: 'SIGKILL',
      });
      child.once('message', (workbook) => resolve(workbook as Workbook));
      child.on('error', reject);
      child.once('close', (code, signal) => {
        const limit = child.killed ? `${seconds} 秒的时间` : `${heapMegabytes}MB 的内存`;
        if (signal || code === ABORTED)
          resolve({ problem: `读取表格超出了 ${limit}上限，请删去多余的行列，或拆分后分批导入` });
        else if (code !== 0) reject(new Error(`The sheet worker ended with code ${code}`));
      });
      // A child that dies while it is being fed is reported when it closes.
      child.send({ bytes, limits }, () => undefined);
    });

  const queues = new Map<Lane, Promise<unknown>>();
  return async (bytes) => {
    const lane = lanes.find(({ fileMegabytes }) => bytes.length <= fileMegabytes * 2 ** 20);
    if (!lane) return { problem: '文件过大，请拆分后分批导入' };
    const workbook = Promise.resolve(queues.get(lane)).then(() => parse(bytes, lane));
    // The queue must not hold on to the last workbook.
    queues.set(
      lane,
      Promise.allSettled([workbook]).then(() => undefined),
    );
    return workbook;
  };
}

export const readSheetApart = sheetReaderApart();
