import type { Db, Store } from '../db/store.ts';
import { writeLog, type Occasion } from './auditLog.ts';
import type { LogEntry, WorkContext } from './context.ts';
import type { Services } from './services.ts';

export interface Work extends Omit<Occasion, 'now'> {
  writes: boolean;
  unlogged?: boolean;
  /** Set for a slow read. It ends at its next query once the signal says that nobody waits for it. */
  slow?: { signal: AbortSignal | undefined };
}

const until = (db: Db, signal: AbortSignal): Db =>
  db.withPlugin({
    transformQuery({ node }) {
      signal.throwIfAborted();
      return node;
    },
    transformResult: async ({ result }) => result,
  });

/** Runs work in a transaction. A write and its audit log entries commit together. */
export async function transact<Result>(
  store: Store,
  services: Services,
  work: Work,
  run: (context: WorkContext) => Promise<Result>,
): Promise<Result> {
  const signal = work.slow?.signal;
  async function attempt(db: Db) {
    const now = services.now();
    const entries: LogEntry[] = [];
    const queued: (() => Promise<void>)[] = [];
    const outcome = await run({
      db: signal ? until(db, signal) : db,
      now,
      services,
      author: work.author,
      log: (entry) => entries.push(entry),
      afterCommit: (effect) => queued.push(effect),
    });
    if (entries.length === 0 && !work.unlogged)
      entries.push(outcome instanceof Error ? { note: outcome.message } : {});
    if (work.writes) await writeLog(db, { ...work, now }, entries);
    return { result: outcome, effects: queued };
  }
  const { result, effects } = await (work.writes
    ? store.write(attempt)
    : store.read(attempt, { slow: work.slow !== undefined }));
  for (const effect of effects) await effect();
  return result;
}
