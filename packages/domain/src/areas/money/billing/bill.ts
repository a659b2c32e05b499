import type { CalendarDate, Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { BatchOutcome, Page } from '../../../core/wire/page.ts';
import type { BillType } from './billType.ts';
import type { BillFamily, BillItemKey } from './families.ts';
import type { Meter } from './meter.ts';
import type { BillState } from './standing.ts';

/** `sent` becomes `read` when any recipient opens the latest notice. */
export type BillPushState = 'unpushed' | 'sent' | 'read';

/** What only some families have. Each has one of the item keys. */
export interface BillParticulars extends Partial<Record<BillItemKey, string | null>>, Meter {
  /** Water, electricity and property. */
  region?: string | null;
  /** Water and electricity. */
  usage?: string | null;
  /** `2026.03.01-2026.03.31`. Every family but meeting rooms. */
  period?: string | null;
  /** Meeting rooms: `2026-03-05 09:00-11:00`. The end, or both times, may be missing. */
  useTime?: string | null;
  extraService?: string | null;
  /** Rent. */
  billNo?: string | null;
  contractNo?: string | null;
  billTypeName?: string | null;
  /** Only `rent` counts toward a lease. A draft without one takes it from a new `billTypeName`. */
  billType?: BillType | null;
  /** Rent's other name for `cost`. */
  theoryAmount?: Money;
}

export interface Bill extends BillParticulars {
  id: string;
  /** Rises with each change, payments included. An edit sends the version that it read. */
  version: number;
  family: BillFamily;
  companyId: string;
  /** The company's name when the bill was made. */
  companyName: string;
  /** As it was billed. An adjustment leaves it alone. */
  cost: Money;
  /** Late fees less waivers, and less what has been released of a deposit. Absent without any. */
  adjustedAmount?: Money;
  /** Payments less refunds. */
  payedAmount: Money;
  /** `cost` with `adjustedAmount`, less `payedAmount`, so negative while a refund is due. */
  remainingAmount: Money;
  refundedAmount: Money;
  /** Set when all that was paid came with an import, so that it can be mended with the bill. */
  paidByImport?: boolean;
  /** The day on which payment is due. */
  payDate: CalendarDate | null;
  state: BillState;
  overdueDays: number;
  canPush: boolean;
  pushState: BillPushState;
  /** When the company was last told of it. */
  notifiedAt: Instant | null;
}

/** Over all bills that match the filters, not one page. `costSum` with `adjustedSum` is `paidSum` plus `remainingSum`. */
export interface BillTotals {
  companyNum: number;
  costSum: Money;
  /** Of the bills' `adjustedAmount`. Absent when it is 0. */
  adjustedSum?: Money;
  paidSum: Money;
  /** The part of `paidSum` that is held as deposits, and is no income. Absent when it is 0. */
  depositSum?: Money;
  remainingSum: Money;
  /** What overpaid bills exceed their cost by. `remainingSum` is net of it. */
  refundableSum: Money;
  /** In a company's own list: what it owes past the due date, which alone is debt. */
  overdueSum?: Money;
  /** In a company's own list: what it owes with a due date still to come. */
  notDueSum?: Money;
}

export interface BillPage extends Page<Bill> {
  summary: BillTotals;
}

export interface CompanyPush {
  companyId: string;
  companyName: string;
  sent: number;
  skipped: number;
  /** How many of its users were told. */
  recipients: number;
  /** Why bills were skipped. */
  reasons: string[];
}

export interface PushOutcome extends BatchOutcome {
  companies: CompanyPush[];
}
