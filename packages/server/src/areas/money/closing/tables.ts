import type { Instant, MonthLease } from '@biopark/domain/internal';
import type { Line } from './lines.ts';

export interface ClosedMonthRow {
  /** `yyyy.MM`. */
  month: string;
  /** New at each closing, so that a reopening names the one that its clerk saw. */
  stamp: string;
  closedAt: Instant;
  closedBy: string;
  closerId: string | null;
}

/** Only the first closed month has an `opening`; any other opens with the last one's `closing`. */
export type BookPart = 'opening' | 'corrections' | 'closing';

declare module '../../../platform/db/store.ts' {
  interface Tables {
    closedMonths: ClosedMonthRow;
    closedFigures: Line & { month: string; part: BookPart };
    /** The contract may since have been deleted. */
    closedLeases: Omit<MonthLease<number>, 'id'> & {
      month: string;
      place: number;
      contractId: string;
    };
  }
}
