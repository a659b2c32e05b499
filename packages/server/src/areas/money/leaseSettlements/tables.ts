import type { CalendarDate, EndedLease, Instant } from '@biopark/domain/internal';

/** Its id is the `batchId` of the transfers and waivers that it made. */
export interface LeaseSettlementRow extends EndedLease {
  id: string;
  settlementNo: string;
  /** JSON: a `LeaseSettlementSheet`. */
  sheet: string;
  keptReason: string | null;
  /** The bill that turned the kept part of the deposit into income. */
  keptBillId: string | null;
  /** The refund. */
  receiptId: string | null;
  settledOn: CalendarDate;
  settledBy: string;
  undoneAt: Instant | null;
  undoneBy: string | null;
  undoReason: string | null;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    leaseSettlements: LeaseSettlementRow;
  }
}
