import type { BankLineState, CalendarDate, Instant } from '@biopark/domain/internal';

/** What a statement says of one movement of money in. */
export interface LineFacts {
  paidOn: CalendarDate;
  /** In fen. */
  amount: number;
  payerName: string | null;
  payerAccount: string | null;
  accountKey: string | null;
  reference: string | null;
  referenceKey: string | null;
  words: string | null;
  /** Only ever compared, to tell equal transfers apart. */
  balance: string | null;
}

export interface BankLineRow extends LineFacts {
  id: string;
  importId: string | null;
  state: BankLineState;
  companyId: string | null;
  /** `matched` by the import or by its reference, or `confirmed` by a clerk. */
  settledHow: 'matched' | 'confirmed' | null;
  settledBy: string | null;
  settledAt: Instant | null;
  /** Why it was booked or set aside; of a waiting line, why it came back. */
  note: string | null;
}

/** An account that a clerk has confirmed as paying for a company. */
export interface PayerAccountRow {
  id: string;
  accountKey: string;
  account: string;
  payerName: string | null;
  companyId: string;
  confirmedBy: string;
  confirmedAt: Instant;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    bankLines: BankLineRow;
    /** The standing receipts of a booked line. `fromLine` is 0 for one that was entered by hand. */
    bankLineReceipts: { receiptId: string; lineId: string; fromLine: 0 | 1 };
    payerAccounts: PayerAccountRow;
  }
}
