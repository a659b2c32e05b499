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

/** Always `receivable = received + outstanding`. */
export interface CollectionSums {
  receivable: Money;
  received: Money;
  /** Net of `refundable`. */
  outstanding: Money;
  /** What overpaid bills exceed their cost by. */
  refundable?: Money;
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
  kind: 'bill' | 'payment' | 'refund';
  family: BillFamily;
  /** The bill's room or item, and period. */
  subject: string;
  charged: Money | null;
  /** Negative for a refund. */
  received: Money | null;
  balance: Money;
  /** For a bill that is not even: the part of the closing balance that it is in. */
  part?: BalancePart;
}

/** Covers the bills that the company itself can see. */
export interface CompanyStatement {
  companyName: string;
  opening: Money;
  charged: Money;
  received: Money;
  /** Negative when the company has paid too much. */
  closing: Money;
  /** What `closing` is made of, as of today or the end month if that is earlier. */
  parts?: Record<BalancePart, Money>;
  lines: StatementLine[];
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
