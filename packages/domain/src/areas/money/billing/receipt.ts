import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { Page } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { PayeeAccountInput } from '../contracts/calls.ts';
import type { Bill } from './bill.ts';

export const receiptKindLabels = { payment: '收款', refund: '退款' } as const;

export type ReceiptKind = keyof typeof receiptKindLabels;

/** What each kind is called on paper. */
export const receiptDocumentLabels: Record<ReceiptKind, string> = {
  payment: '收据',
  refund: '退款单',
};

export const PAYMENT_METHODS = ['银行转账', '微信', '支付宝', '现金', '支票', '其他'] as const;

export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** One movement of money between the park and a company, over one or more of its bills. */
export interface Receipt {
  id: string;
  receiptNo: string;
  kind: ReceiptKind;
  companyId: string;
  companyName: string;
  /** Positive for both kinds. */
  amount: Money;
  paidOn: CalendarDate;
  method: PaymentMethod;
  /** Such as the bank's serial number. */
  reference: string | null;
  note: string | null;
  lines: { billId: string; label: string; amount: Money }[];
  /** The part of `amount` that went into the company's credit, or was refunded from it. */
  credit?: Money;
  recordedBy: string;
  reversal: { at: Instant; by: string; reason: string } | null;
}

/** Over the matching receipts that are not reversed. */
export interface ReceiptTotals {
  paymentSum: Money;
  refundSum: Money;
}

export interface ReceiptPage extends Page<Receipt> {
  summary: ReceiptTotals;
}

/** A receipt's share of one bill, or a payment that was imported with the bill. */
export interface LedgerEntry {
  /** What a reversal names: the receipt's id, or an imported payment's own. */
  id: string;
  /** Null for an imported payment, and for credit. */
  receiptNo: string | null;
  /** Negative for a refund. */
  amount: Money;
  paidOn: CalendarDate;
  method: PaymentMethod | null;
  /** Set where no money moved: the company's credit paid the bill, or took from it. */
  byCredit?: true;
  reversed: boolean;
}

export const adjustmentKindLabels = { waiver: '减免', lateFee: '滞纳金' } as const;

/** A waiver or a late fee on a bill. */
export interface BillAdjustment {
  id: string;
  /** Negative for a waiver. */
  amount: Money;
  reason: string;
  madeOn: CalendarDate;
  recordedBy: string;
  reversed: boolean;
  /** Set where a lease's settlement made it, which alone takes it back. */
  bySettlement?: true;
}

export interface BillDetail {
  bill: Bill;
  /** Oldest first, as is the history. */
  ledger: LedgerEntry[];
  /** Absent without any. */
  adjustments?: BillAdjustment[];
  history: TimelineEntry[];
  /** For a company, while it owes on the bill: where to pay. */
  payee?: PayeeAccountInput;
}
