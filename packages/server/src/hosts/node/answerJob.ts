import type { WorkerMessage } from './cappedChild.ts';

/** The worker's side of `runCapped`. */
export function answerJob<Job, Result>(
  work: (job: Job, onProgress: (fraction: number) => void) => Result | Promise<Result>,
): void {
  const send = (message: WorkerMessage<Result>, then = () => undefined) =>
    process.send?.(message, then);
  // A terminal or a service manager signals the whole group, while the server waits for this job.
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => undefined);
  // Without the server nobody would hear the result. An open transaction is undone.
  process.once('disconnect', () => process.exit());
  process.once('message', async (job: Job) => {
    const result = await work(job, (progress) => send({ progress }));
    send({ result }, () => void process.disconnect());
  });
}
