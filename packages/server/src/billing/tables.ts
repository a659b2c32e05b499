import type { BillFamily, CalendarDate, Instant } from '@biopark/domain';

export interface BillRow {
  id: string;
  family: BillFamily;
  companyId: string;
  companyName: string;
  /** What makes two bills of a family the same bill; see `identityOf`. */
  identityKey: string;
  /** What is billed: for water, the room. */
  item: string;
  region: string | null;
  periodStart: CalendarDate;
  periodEnd: CalendarDate;
  usage: string | null;
  /** In fen. */
  cost: number;
  /** In fen: the sum of the payments that stand. Only the ledger changes it. */
  paid: number;
  payDate: CalendarDate | null;
  version: number;
  importId: string | null;
  pushedAt: Instant | null;
  createdAt: Instant;
  deletedAt: Instant | null;
}

export interface PaymentRow {
  id: string;
  billId: string;
  /** In fen. */
  amount: number;
  paidOn: CalendarDate;
  /** An imported payment goes with its bill; a manual one must be reversed before the bill goes. */
  source: 'import' | 'manual';
  recordedBy: string;
  createdAt: Instant;
  reversedBy: string | null;
  reversedAt: Instant | null;
}

export interface BillingTables {
  bills: BillRow;
  payments: PaymentRow;
}
