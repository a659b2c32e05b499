import { fork, type Serializable } from 'node:child_process';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';

export interface Caps {
  heapMegabytes: number;
  /** Until the child answers, or first tells of progress. */
  seconds: number;
}

/** What a worker sends: its progress from 0 to 1 as often as it likes, then its result. */
export type WorkerMessage<Result> = { progress: number } | { result: Result };

/** `problem` says which cap a workbook passed. */
export type Capped<Result> = { result: Result } | { problem: string };

/** What a process exits with when V8 aborts it on Windows, where there are no signals. */
const ABORTED = 134;

/** A worker lies beside this file, as source or as built. */
export const workerPath = (name: string): string =>
  fileURLToPath(import.meta.url).replace(/[^/\\]+$/, name + extname(import.meta.url));

/** Gives a job to a new process, so that no workbook can stop the server. */
export const runCapped = <Result>(
  path: string,
  job: Serializable,
  { heapMegabytes, seconds }: Caps,
  onProgress?: (fraction: number) => void,
) =>
  new Promise<Capped<Result>>((resolve, reject) => {
    const child = fork(path, {
      execArgv: [...process.execArgv, `--max-old-space-size=${heapMegabytes}`],
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
    });
    const deadline = setTimeout(() => child.kill('SIGKILL'), seconds * 1000);
    let parsed = false;
    child.on('message', (message: WorkerMessage<Result>) => {
      clearTimeout(deadline);
      parsed = true;
      if ('progress' in message) onProgress?.(message.progress);
      else resolve(message);
    });
    child.on('error', reject);
    child.once('close', (code, signal) => {
      clearTimeout(deadline);
      const limit = child.killed ? `${seconds} 秒的时间` : `${heapMegabytes}MB 的内存`;
      // One that was killed from outside after parsing may have stored its work: that is no refusal.
      if (code === ABORTED || signal === 'SIGABRT' || (signal && !parsed))
        resolve({ problem: `读取表格超出了 ${limit}上限，请删去多余的行列，或拆分后分批导入` });
      else reject(new Error(`The worker ended without a result: ${signal ?? code}`));
    });
    // A child that dies while it is being fed is reported when it closes.
    child.send(job, () => undefined);
  });
