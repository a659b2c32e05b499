import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { SqliteConnection } from '../../platform/db/sqliteStore.ts';

type Answer = { rows: unknown[] } | { fault: Pick<NodeJS.ErrnoException, 'message' | 'code'> };

/** A reader in a thread of its own, which starts with its first query. libsql blocks the thread that calls it. */
export function connectApart(path: string, pragmas: string[]): SqliteConnection {
  let thread: Worker | undefined;

  function start(): Worker {
    const program = new URL('./sqliteThread.js', import.meta.url);
    const started = new Worker(program, { workerData: { path, pragmas }, execArgv: [] });
    // The query under way fails with it, and the next starts another.
    return started.on('error', () => (thread = undefined));
  }

  async function ask(message: object | null, event: 'message' | 'exit'): Promise<unknown[]> {
    const asked = (thread ??= start());
    asked.ref();
    asked.postMessage(message);
    // An idle thread must not keep the process alive.
    return once(asked, event).finally(() => asked.unref());
  }

  return {
    async execute(sql, parameters) {
      const [answer] = (await ask({ sql, parameters }, 'message')) as [Answer];
      if ('fault' in answer) throw Object.assign(new Error(), answer.fault);
      return { rows: answer.rows, changes: 0 };
    },
    async close() {
      if (thread) await ask(null, 'exit');
    },
  };
}
