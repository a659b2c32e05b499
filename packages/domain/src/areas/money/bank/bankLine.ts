import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { Page } from '../../../core/wire/page.ts';

export const bankLineStateLabels = {
  waiting: '待认领',
  booked: '已入账',
  ignored: '非企业款项',
} as const;

export type BankLineState = keyof typeof bankLineStateLabels;

/** What a waiting line probably is. Only a clerk acts on it. */
export type BankSuggestion =
  | { kind: 'company'; why: string; companyId: string; companyName: string }
  /** The money seems to be entered by hand already, as these receipts. */
  | { kind: 'entered'; why: string; companyId: string; companyName: string; receiptIds: string[] }
  | { kind: 'ignore'; why: string };

/** One movement of money in, from a bank's statement. */
export interface BankLine {
  id: string;
  paidOn: CalendarDate;
  amount: Money;
  payerName: string | null;
  payerAccount: string | null;
  reference: string | null;
  /** 摘要, 用途, 附言 and 备注 together. */
  words: string | null;
  state: BankLineState;
  /** Why it is in its state. */
  why: string | null;
  companyName: string | null;
  /** `byHand` for one that the line only points to, and did not book. */
  receipts: { id: string; receiptNo: string; byHand: boolean }[];
  settled: { at: Instant; by: string } | null;
  /** Of a waiting line, the likeliest first. */
  suggestions: BankSuggestion[];
}

/** Over the lines that match every filter but the state. */
export interface BankLineTotals {
  sums: Record<BankLineState, { count: number; amount: Money }>;
}

export interface BankLinePage extends Page<BankLine>, BankLineTotals {}

/** What claiming a line for a company would do. */
export interface BankClaimPlan {
  lines: { billId: string; label: string; amount: Money }[];
  credit: Money;
  /** What was entered by hand under the line's reference, and is not booked again. */
  entered: Money;
  /** Why the money may be booked already. The claim then needs `confirmed`. */
  doubt: string | null;
}

export interface BankClaimOutcome {
  /** The same payer's other waiting lines that nothing speaks against, at most 1,000. */
  others: Pick<BankLine, 'id' | 'paidOn' | 'amount' | 'words'>[];
}

/** An account that a clerk has confirmed as paying for a company. */
export interface PayerAccount {
  id: string;
  account: string;
  payerName: string | null;
  companyId: string;
  companyName: string;
  /** It is remembered for another company too, and so books nothing by itself. */
  shared: boolean;
  confirmedBy: string;
  confirmedAt: Instant;
}
