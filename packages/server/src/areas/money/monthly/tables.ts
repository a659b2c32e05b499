import type { CalendarDate, Instant } from '@biopark/domain/internal';

export interface BillingRunRow {
  id: string;
  /** As `yyyy.MM`. */
  month: string;
  companies: number;
  notices: number;
  issuedBy: string;
  issuedAt: Instant;
}

/** A bill as a run left it. */
export interface BillingRunBillRow {
  runId: string;
  billId: string;
  /** 1 for a bill that the run created, and 0 for one that it only pushed. */
  workedOut: 0 | 1;
  /** In fen. */
  amount: number;
  version: number;
  /** The due date before the push gave it one. */
  formerPayDate: CalendarDate | null;
  withdrawnBy: string | null;
  withdrawnAt: Instant | null;
  withdrawalReason: string | null;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    billingRuns: BillingRunRow;
    billingRunBills: BillingRunBillRow;
  }
}
