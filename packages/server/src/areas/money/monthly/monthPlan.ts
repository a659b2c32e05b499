import {
  fromFen,
  holdsOnNotice,
  monthAfter,
  monthOfDay,
  parkDate,
  type BillingMonth,
  type BillTally,
  type ChargeGap,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { digest } from '../../../platform/backend/digest.ts';
import { identityOf } from '../billing/billRows.ts';
import type { NewBill } from '../billing/createBills.ts';
import type { BillRow } from '../billing/tables.ts';
import { plannedCharges } from '../charges/plannedCharges.ts';
import { sumOf } from '../contracts/rentBills.ts';
import { billsForNotice, noticePayeeProblem } from '../notices/issueNotices.ts';

export type PendingBill = NewBill & { id?: string };

/** What issuing a month would do now. */
export interface MonthPlan {
  /** As `yyyy.MM`. */
  month: string;
  /** The bills to create. */
  workedOut: NewBill[];
  /** The bills that exist and wait to be pushed. */
  drafts: BillRow[];
  /** Both of those. */
  pending: PendingBill[];
  gaps: ChargeGap[];
}

export const tallyOf = (bills: readonly { cost: number }[]): BillTally => ({
  count: bills.length,
  amount: fromFen(sumOf(bills, ({ cost }) => cost)),
});

export async function planOf(context: WorkContext, month: string): Promise<MonthPlan> {
  const { bills, gaps } = await plannedCharges(context, month);
  // A fee for days that begin after the next notice waits for that one.
  const workedOut = bills.filter((bill) =>
    holdsOnNotice(
      { ...bill, billType: null, payDate: bill.payDate ?? null },
      parkDate(context.now),
    ),
  );
  const drafts = await billsForNotice(context);
  return { month, workedOut, drafts, pending: [...workedOut, ...drafts], gaps };
}

/** Two plans with one stamp bill the same companies the same amounts for the same things. */
export const stampOf = ({ month, pending }: MonthPlan): string =>
  digest(
    month,
    ...pending
      .map((bill) => [bill.family, identityOf(bill), bill.companyId, bill.cost].join())
      .sort(),
  ).slice(0, 32);

export async function obstacleTo(
  { db, now }: WorkContext,
  month: string,
): Promise<BillingMonth['obstacle']> {
  // Some parks bill property fees a month ahead. Anything later is a slip.
  const latest = monthAfter(monthOfDay(parkDate(now)));
  if (month > latest) return { message: `最多提前一个月出账，现在可出到 ${latest}`, link: null };
  const message = await noticePayeeProblem(db);
  return message ? { message, link: '/payeeAccounts' } : null;
}
