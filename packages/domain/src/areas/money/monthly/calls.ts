import type { Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { readCall, writeCall } from '../../../core/wire/call.ts';
import type { BatchOutcome } from '../../../core/wire/page.ts';
import type { BillFamily } from '../billing/families.ts';
import type {
  billingIssueSchema,
  billingLinesQuerySchema,
  billingMonthQuerySchema,
  runWithdrawalSchema,
} from './schemas.ts';

export interface BillingMonthQuery extends InputOf<typeof billingMonthQuerySchema> {}
export interface BillingLinesQuery extends InputOf<typeof billingLinesQuerySchema> {}
export interface BillingIssue extends InputOf<typeof billingIssueSchema> {}
export interface RunWithdrawal extends InputOf<typeof runWithdrawalSchema> {}

/** So many bills, and what they ask for. */
export interface BillTally {
  count: number;
  amount: Money;
}

export interface BillingTallies {
  /** What issuing now would send. */
  pending: BillTally;
  /** What the companies have already, of this month and of the one before. */
  issued: BillTally;
  lastMonth: BillTally;
}

/** Something that keeps a bill from being worked out or from reaching its company. */
export interface BillingGap {
  id: string;
  kind: 'reading' | 'price' | 'area' | 'holder' | 'instalment' | 'review' | 'recipient';
  companyName: string | null;
  item: string;
  message: string;
  /** The path of the screen where it is mended. */
  link: string;
}

/** What one company is billed for one item, where that is far from last month. */
export interface BillingOutlier {
  id: string;
  family: BillFamily;
  companyId: string;
  companyName: string;
  item: string;
  /** Null when the month has no bill for it. */
  amount: Money | null;
  lastAmount: Money;
}

export interface BillingRun extends BillTally {
  id: string;
  issuedBy: string;
  issuedAt: Instant;
  companies: number;
  notices: number;
  /** Its bills that still stand. */
  standing: (BillTally & { family: BillFamily })[];
  withdrawals: (BillTally & { by: string; at: Instant; reason: string })[];
}

export interface BillingMonth {
  /** As `yyyy.MM`. */
  month: string;
  /** The month that is being billed today. */
  usualMonth: string;
  /** Changes with any pending bill. Issuing needs it. */
  stamp: string;
  families: (BillingTallies & { id: BillFamily })[];
  total: BillingTallies;
  /** How many companies have a pending bill. */
  companies: number;
  /** The part of the pending amount that is deposits. */
  deposits: Money;
  /** Why the month cannot be issued, with the path of the screen that mends it. */
  obstacle: { message: string; link: string | null } | null;
  gaps: BillingGap[];
  outliers: BillingOutlier[];
  /** The latest first. */
  runs: BillingRun[];
}

/** A pending bill. */
export interface BillingLine {
  id: string;
  /** Null for one that is worked out, and so does not exist yet. */
  billId: string | null;
  companyId: string;
  companyName: string;
  item: string;
  period: string;
  /** Such as the readings and the price, or a contract's number. */
  basis: string;
  amount: Money;
  /** Of the same company and item. Null where there was none, or the family is not compared. */
  lastAmount: Money | null;
}

export interface BillingOutcome extends BillTally {
  notices: number;
  /** The names of the companies with nobody to tell. */
  unreached: string[];
}

export interface RunWithdrawalOutcome extends BillTally {
  companies: number;
  /** How many bills were paid or changed since, and stay. */
  left: number;
  /** The first 200 of those, with the cause. */
  skipped: BatchOutcome['skipped'];
}

export const monthlyBillingCalls = {
  preview: readCall<BillingMonthQuery, BillingMonth>('/monthlyBilling/preview'),
  lines: readCall<BillingLinesQuery, { lines: BillingLine[] }>('/monthlyBilling/lines'),
  issue: writeCall<BillingIssue, BillingOutcome>('/monthlyBilling/issue'),
  withdraw: writeCall<RunWithdrawal, RunWithdrawalOutcome>('/monthlyBilling/withdraw'),
};
