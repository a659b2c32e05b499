import { once } from 'node:events';
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import type { Executed, SqliteConnection } from '../../platform/db/sqliteStore.ts';

type Answer = Executed | { fault: Pick<NodeJS.ErrnoException, 'message' | 'code'> };

interface Thread {
  worker: Worker;
  answers: MessagePort;
}

/** The threads that have a query under way, and who waits for each. */
const asked = new Map<Thread, { resolve(executed: Executed): void; reject(error: Error): void }>();

function settle(thread: Thread, answer: Answer) {
  const waiting = asked.get(thread);
  asked.delete(thread);
  thread.worker.unref();
  if ('fault' in answer) waiting?.reject(Object.assign(new Error(), answer.fault));
  else waiting?.resolve(answer);
}

/**
 * Takes the answers that have come. Left to the event loop, each would wait for its next turn, and
 * on a busy server a turn for each of twenty small queries makes seconds.
 */
export function collectAnswers(): void {
  for (const thread of asked.keys()) {
    const received = receiveMessageOnPort(thread.answers);
    if (received) settle(thread, received.message as Answer);
  }
}

/** A reader in a thread of its own, which starts with its first query. libsql blocks the thread that calls it. */
export function connectApart(path: string, pragmas: string[]): SqliteConnection {
  let running: Thread | undefined;

  function start(): Thread {
    const { port1: answers, port2 } = new MessageChannel();
    const worker = new Worker(new URL('./sqliteThread.js', import.meta.url), {
      workerData: { path, pragmas, answers: port2 },
      transferList: [port2],
      execArgv: [],
    });
    const thread = { worker, answers };
    // Only a query under way keeps the process alive.
    answers.on('message', (answer: Answer) => settle(thread, answer)).unref();
    // That query fails with its thread, and the next starts another.
    worker.on('error', ({ message, code }: NodeJS.ErrnoException) => {
      running = undefined;
      settle(thread, { fault: { message, code } });
    });
    return thread;
  }

  return {
    execute: (sql, parameters) =>
      new Promise((resolve, reject) => {
        const thread = (running ??= start());
        thread.worker.postMessage({ sql, parameters });
        thread.worker.ref();
        asked.set(thread, { resolve, reject });
      }),
    async close() {
      if (!running) return;
      running.worker.ref();
      running.worker.postMessage(null);
      await once(running.worker, 'exit');
    },
  };
}
