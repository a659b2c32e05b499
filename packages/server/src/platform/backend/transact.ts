import type { Store } from '../db/store.ts';
import { writeLog, type Occasion } from './auditLog.ts';
import type { LogEntry, WorkContext } from './context.ts';
import type { Services } from './services.ts';

export interface Work extends Omit<Occasion, 'now'> {
  writes: boolean;
  unlogged?: boolean;
}

/** Runs work in a transaction. A write and its audit log entries commit together. */
export async function transact<Result>(
  store: Store,
  services: Services,
  work: Work,
  run: (context: WorkContext) => Promise<Result>,
): Promise<Result> {
  const { result, effects } = await store[work.writes ? 'write' : 'read'](async (db) => {
    const now = services.now();
    const entries: LogEntry[] = [];
    const queued: (() => Promise<void>)[] = [];
    const outcome = await run({
      db,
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
  });
  for (const effect of effects) await effect();
  return result;
}
