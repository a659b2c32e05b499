import pLimit from 'p-limit';
import { Refusal } from './refusal.ts';

export type InTurn = <Result>(work: () => Promise<Result>) => Promise<Result>;

/** Lets so much work run at once, and so much wait. What comes beyond that is refused as busy. */
export function takingTurns(atOnce: number, mostWaiting = Infinity): InTurn {
  const limit = pLimit(atOnce);
  return async (work) => {
    if (limit.pendingCount >= mostWaiting) throw new Refusal('tooMany', '服务器正忙，请稍后再试');
    return limit(work);
  };
}

/** Runs each owner's work one piece after another. */
export function turnsOfEach(): (owner: string) => InTurn {
  const queues = new Map<string, { inTurn: InTurn; size: number }>();
  return (owner) => async (work) => {
    const queue = queues.get(owner) ?? { inTurn: takingTurns(1), size: 0 };
    queues.set(owner, queue);
    queue.size++;
    try {
      return await queue.inTurn(work);
    } finally {
      if (--queue.size === 0) queues.delete(owner);
    }
  };
}
