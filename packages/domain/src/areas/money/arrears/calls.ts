import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { downloadCall, listCall, readCall, writeCall } from '../../../core/wire/call.ts';
import type { BatchOutcome, Page, Paging } from '../../../core/wire/page.ts';
import type { BillFamily } from '../billing/families.ts';
import type { AgeBand } from './ageing.ts';
import type {
  arrearsFiltersSchema,
  arrearsNoteSchema,
  collectionFiltersSchema,
  statementQuerySchema,
} from './schemas.ts';

/** What is overdue, in all and by age. */
export interface Ageing extends Record<AgeBand, Money> {
  overdue: Money;
}

/** One company's arrears. The id is the company's. */
export interface CompanyArrears extends Ageing {
  id: string;
  companyName: string;
  overdueBills: number;
  /** Owed, with a due date still to come. It is not debt. */
  notDue: Money;
  /** Owed on bills without a due date, which cannot age until they get one. */
  undated?: Money;
  /** Credit that the company has not used. It lessens no debt until it pays a bill. Absent without any. */
  credit?: Money;
  remindedAt: Instant | null;
  reminders: number;
  note: string | null;
  noteVersion: number;
}

export interface ArrearsTotals extends Ageing {
  companyNum: number;
  undated?: Money;
}

export interface ArrearsPage extends Page<CompanyArrears> {
  summary: ArrearsTotals;
}

/** A company that is named is listed even with nothing overdue, so that its statement is in reach. */
export interface ArrearsFilters extends InputOf<typeof arrearsFiltersSchema> {}

export type ArrearsQuery = ArrearsFilters & Partial<Paging>;

export interface ArrearsReminder {
  /** Of companies. */
  ids: string[];
  /** Limits the reminder to one family's bills. */
  family?: BillFamily;
  /** Added to what the company reads. */
  message?: string;
}

export interface ArrearsNote extends InputOf<typeof arrearsNoteSchema> {}

/** `yyyy.MM`, both included. */
export interface MonthSpan {
  startM?: string;
  endM?: string;
}

export interface CollectionFilters extends InputOf<typeof collectionFiltersSchema> {}

/** Always `receivable = received + outstanding`. Deposits are in none of them. */
export interface CollectionSums {
  /** What was billed, less `waived` and with `lateFees`. */
  receivable: Money;
  received: Money;
  /** Net of `refundable`. */
  outstanding: Money;
  /** What overpaid bills exceed their cost by. */
  refundable?: Money;
  /** Both are absent where no bill was adjusted. */
  waived?: Money;
  lateFees?: Money;
}

/** Bills count in the month in which their period starts. */
export interface CollectionReport {
  total: CollectionSums;
  /** Every month of the span, oldest first. The id is `yyyy.MM`. */
  months: (CollectionSums & { id: string })[];
  families: (CollectionSums & { id: BillFamily })[];
}

export interface StatementQuery extends InputOf<typeof statementQuerySchema> {}

/** Only `overdue` is debt. `refundable` is owed to the company. */
export type BalancePart = 'overdue' | 'notDue' | 'undated' | 'refundable';

export interface StatementLine {
  id: string;
  /** The start of a bill's period, or the day of a payment. */
  date: CalendarDate;
  /** An adjustment is of the kind `bill`. */
  kind: 'bill' | 'payment' | 'refund';
  /** Where the kind does not say it all: 减免, 滞纳金, 预收款抵扣 or 转入预收款. */
  label?: string;
  family: BillFamily;
  /** The bill's room or item, and period. */
  subject: string;
  charged: Money | null;
  /** Of an adjustment; negative for a waiver. */
  adjusted?: Money;
  /** Negative for a refund. */
  received: Money | null;
  balance: Money;
  /** For a bill that is not even: the part of the closing balance that it is in. */
  part?: BalancePart;
}

/** Money that the park holds for a company, over the statement's months. */
export interface StatementLedger {
  opening: Money;
  closing: Money;
  /** `amount` is what a line adds to the money held. */
  lines: {
    id: string;
    date: CalendarDate;
    label: string;
    subject: string;
    amount: Money;
    balance: Money;
  }[];
}

/** Covers the bills that the company itself can see. Credit and deposits have ledgers of their own. */
export interface CompanyStatement {
  companyName: string;
  opening: Money;
  /** As it was billed. */
  charged: Money;
  /** Late fees less waivers. Absent without any. */
  adjusted?: Money;
  received: Money;
  /** Negative when the company has paid too much. */
  closing: Money;
  /** What `closing` is made of, as of today or the end month if that is earlier. */
  parts?: Record<BalancePart, Money>;
  lines: StatementLine[];
  /** Absent for a company that never had any. `net` is the statement's `closing` less this one's. */
  credit?: StatementLedger & { net: Money };
  /** Absent without a deposit. `closing` is held, `owed` still to be paid, and `overdue` a part of that. */
  deposit?: StatementLedger & { owed: Money; overdue: Money };
  /** The bills that are left out, since they are neither pushed nor paid. */
  unpushed: { count: number; amount: Money };
}

export const arrearsCalls = {
  list: listCall<ArrearsQuery, CompanyArrears, { summary: ArrearsTotals }>('/arrears/list'),
  export: downloadCall<ArrearsFilters>('/arrears/export'),
  remind: writeCall<ArrearsReminder, BatchOutcome>('/arrears/remind'),
  note: writeCall<ArrearsNote>('/arrears/note'),
  collection: readCall<CollectionFilters, CollectionReport>('/arrears/collection'),
  exportCollection: downloadCall<CollectionFilters>('/arrears/collection/export'),
  statement: readCall<StatementQuery, CompanyStatement>('/arrears/statement'),
  exportStatement: downloadCall<StatementQuery>('/arrears/statement/export'),
};
