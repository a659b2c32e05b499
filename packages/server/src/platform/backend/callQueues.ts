import type { Sorting } from '@biopark/domain/internal';
import type { Handler } from './handler.ts';
import { takingTurns, turnsOfEach, type InTurn } from './turns.ts';

/** Each is written by the one thread that answers every call. */
const EXPORTS = { atOnce: 2, waiting: 20 };

/** Each holds a slow reader for seconds. */
const SCANS = { atOnce: 1, waiting: 10 };

const atOnce: InTurn = (work) => work();

/** Where a call waits, so that no kind of work keeps the others from the process or a reader. */
export function callQueues() {
  const exporting = takingTurns(EXPORTS.atOnce, EXPORTS.waiting);
  const scanning = takingTurns(SCANS.atOnce, SCANS.waiting);
  const slowReadsOf = turnsOfEach();
  const admittingUploads = takingTurns(1);

  return {
    /** Uploads come by the hundred, and would all stand before the next caller in the readers' queue. */
    toAdmit: ({ call }: Handler): InTurn =>
      call.transport === 'upload' ? admittingUploads : atOnce,

    /** `reader` is the session of a call that only reads. */
    toAnswer(handler: Handler, input: unknown, reader: string | undefined): InTurn {
      if (handler.scans?.(input as Sorting)) return scanning;
      if (!handler.slow) return atOnce;
      if (handler.call.transport === 'download') return exporting;
      return reader ? slowReadsOf(reader) : atOnce;
    },
  };
}
