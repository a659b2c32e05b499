import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { downloadCall, readCall, writeCall } from '../../../core/wire/call.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { Ageing } from '../arrears/calls.ts';
import type { BillFamily } from '../billing/families.ts';
import type { monthClosingSchema, monthQuerySchema, monthReopeningSchema } from './schemas.ts';

/** `earlier` is before the first month that the park closed. */
export type MonthState = 'open' | 'closed' | 'earlier';

/** A company's credit is in no family of bills. */
export type MonthFamily = BillFamily | 'credit';

/** What came and went. Only the last two hold a deposit. */
export interface MonthFlows<Amount = Money> {
  billed: Amount;
  waived: Amount;
  lateFees: Amount;
  received: Amount;
  refunded: Amount;
  depositIn: Amount;
  /** Refunded, set against debts or kept. */
  depositOut: Amount;
}

/**
 * `opening + billed − waived + lateFees − received + refunded = closing = owed − surplus − credit`,
 * and `depositOpening + depositIn − depositOut = depositHeld`.
 */
export interface MonthFigures extends MonthFlows, Ageing {
  opening: Money;
  closing: Money;
  /** 以前月份调整: how much of the way from `opening` to `closing` is dated in closed months. */
  corrected: Money;
  owed: Money;
  surplus: Money;
  /** With `paidAhead`. */
  credit: Money;
  /** Paid on bills whose period starts after the month. */
  paidAhead: Money;
  depositOpening: Money;
  depositHeld: Money;
  depositOwed: Money;
  /** Owed on bills without a due date, which have no age. */
  undated: Money;
  /** The part of `overdue` that is on bills which the company cannot see. */
  unpushedOverdue: Money;
}

/** What has changed in the closed months since the last was closed, for one company and family. */
export interface MonthCorrection extends MonthFlows {
  id: string;
  companyName: string;
  family: MonthFamily;
  /** What it adds to the balance. */
  corrected: Money;
}

/** A line of the rent roll. The id is the contract's. */
export interface MonthLease<Amount = Money> {
  id: string;
  contractNo: string;
  companyName: string;
  premises: string;
  areaSize: string | null;
  startDate: CalendarDate;
  endDate: CalendarDate;
  unitPrice: string | null;
  /** Of the calendar month, whenever it is billed. */
  rent: Amount;
}

/** Work that is better done before the month is closed. It holds nothing up. */
export interface UnfinishedWork {
  message: string;
  /** A path of the app. */
  link: string;
}

export interface MonthReport {
  /** `yyyy.MM`. */
  month: string;
  state: MonthState;
  closed: { at: Instant; by: string } | null;
  /** Why an open month cannot be closed now, or a closed one reopened. */
  obstacle: string | null;
  /** Stands for what this report shows. Closing and reopening are refused once it is out of date. */
  stamp: string;
  /** The months to choose from, newest first. */
  months: { id: string; state: MonthState }[];
  unfinished: UnfinishedWork[];
  total: MonthFigures;
  families: (MonthFigures & { id: MonthFamily })[];
  companies: (MonthFigures & { id: string; companyName: string })[];
  corrections: MonthCorrection[];
  rentRoll: MonthLease[];
  history: TimelineEntry[];
}

/** Without a month: the one that can be closed next, or else the last that was. */
export interface MonthQuery extends InputOf<typeof monthQuerySchema> {}

export interface MonthClosing extends InputOf<typeof monthClosingSchema> {}

export interface MonthReopening extends InputOf<typeof monthReopeningSchema> {}

export const closingCalls = {
  report: readCall<MonthQuery, MonthReport>('/closing/report'),
  export: downloadCall<MonthQuery>('/closing/export'),
  close: writeCall<MonthClosing>('/closing/close'),
  reopen: writeCall<MonthReopening>('/closing/reopen'),
};
