import { once } from 'node:events';
import {
  MessageChannel,
  receiveMessageOnPort,
  Worker,
  type MessagePort,
} from 'node:worker_threads';
import type { Executed, SqliteConnection } from '../../platform/db/sqliteStore.ts';

type Answer = Executed | { fault: Pick<NodeJS.ErrnoException, 'message' | 'code'> };

/**
 * An answer that comes within this time is taken on the spot. A later one waits for a turn of the
 * event loop, and on a busy server a turn for each of ten small queries makes seconds.
 */
const ON_THE_SPOT_MS = 2;

interface Thread {
  worker: Worker;
  answers: MessagePort;
  /** How many answers the thread has sent. */
  sent: Int32Array;
  received: number;
}

/** A reader in a thread of its own, which starts with its first query. libsql blocks the thread that calls it. */
export function connectApart(path: string, pragmas: string[]): SqliteConnection {
  let thread: Thread | undefined;

  function start(): Thread {
    const program = new URL('./sqliteThread.js', import.meta.url);
    const { port1, port2 } = new MessageChannel();
    const sent = new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT));
    const worker = new Worker(program, {
      workerData: { path, pragmas, answers: port2, sent },
      transferList: [port2],
      execArgv: [],
    });
    // An idle thread must not keep the process alive.
    worker.unref();
    // The query under way fails with it, and the next starts another.
    worker.on('error', () => (thread = undefined));
    return { worker, answers: port1, sent, received: 0 };
  }

  function ask(query: object): Answer | Promise<Answer> {
    const asked = (thread ??= start());
    const { worker, answers, sent } = asked;
    worker.postMessage(query);
    Atomics.wait(sent, 0, asked.received, ON_THE_SPOT_MS);
    asked.received = (asked.received + 1) | 0;
    const early = receiveMessageOnPort(answers);
    if (early) return early.message as Answer;
    worker.ref();
    return new Promise<Answer>((resolve, reject) => {
      worker.once('error', reject);
      answers.once('message', (answer: Answer) => {
        worker.off('error', reject).unref();
        resolve(answer);
      });
    });
  }

  return {
    async execute(sql, parameters) {
      const answer = await ask({ sql, parameters });
      if ('fault' in answer) throw Object.assign(new Error(), answer.fault);
      return answer;
    },
    async close() {
      if (!thread) return;
      thread.worker.ref();
      thread.worker.postMessage(null);
      await once(thread.worker, 'exit');
    },
  };
}
