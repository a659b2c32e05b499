import {
  BILL_FAMILIES,
  billFamilies,
  firstDayOf,
  formatPeriod,
  fromFen,
  monthAfter,
  type BillFamily,
  type BillingLine,
  type BillingMonth,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import { seen } from '../billing/billQueries.ts';
import { identityOf } from '../billing/billRows.ts';
import { monthInHand } from '../charges/months.ts';
import { billsStartingIn, chargedBefore, chargeKeyOf, outliersOf } from './comparison.ts';
import { gapsOf } from './gaps.ts';
import { obstacleTo, planOf, stampOf, tallyOf, type PendingBill } from './monthPlan.ts';
import { runBills, runsOf } from './runs.ts';

const ofSomeRun = sql<boolean>`exists (select 1 from billing_run_bills where bill_id = bills.id and withdrawn_at is null)`;

/** A bill belongs to the month of the run that issued it, or without one to that of its period. */
async function issuedIn(db: Db, month: string) {
  const columns = ['bills.id', 'bills.family', 'bills.cost'] as const;
  const byRuns = await runBills(db)
    .select(columns)
    .where('run.month', '=', month)
    .where('link.withdrawnAt', 'is', null)
    .where('bills.deletedAt', 'is', null)
    .execute();
  const byHand = await billsStartingIn(db, month)
    .select(columns)
    .where(seen)
    .where((eb) => eb.not(ofSomeRun))
    .execute();
  return [...byRuns, ...byHand];
}

export async function previewOf(
  context: WorkContext,
  query: { month?: string },
): Promise<BillingMonth> {
  const { db } = context;
  const usualMonth = await monthInHand(context);
  const month = query.month ?? usualMonth;
  const plan = await planOf(context, month);
  const { pending } = plan;
  // A draft that is partly paid is seen already, and must not count twice.
  const waiting = new Set(plan.drafts.map(({ id }) => id));
  const issued = (await issuedIn(db, month)).filter(({ id }) => !waiting.has(id));
  const before = await issuedIn(db, monthAfter(month, -1));
  const talliesOf = (family?: BillFamily) => {
    const tally = (bills: readonly { family: BillFamily; cost: number }[]) =>
      tallyOf(bills.filter((bill) => bill.family === (family ?? bill.family)));
    return { pending: tally(pending), issued: tally(issued), lastMonth: tally(before) };
  };
  return {
    month,
    usualMonth,
    stamp: stampOf(plan),
    families: BILL_FAMILIES.map((id) => ({ id, ...talliesOf(id) })),
    total: talliesOf(),
    companies: new Set(pending.map(({ companyId }) => companyId)).size,
    deposits: tallyOf(pending.filter(({ billType }) => billType === 'deposit')).amount,
    obstacle: await obstacleTo(context, month),
    gaps: await gapsOf(context, plan),
    outliers: await outliersOf(db, plan),
    runs: await runsOf(db, month),
  };
}

function basisOf(bill: PendingBill): string {
  const { previousReading, currentReading, multiplier, usage, unitPrice } = bill;
  return [
    bill.billTypeName,
    bill.contractNo && `合同 ${bill.contractNo}`,
    previousReading && currentReading && `读数 ${previousReading} → ${currentReading}`,
    multiplier && Number(multiplier) !== 1 && `倍率 ${multiplier}`,
    usage && `${usage} ${billFamilies[bill.family].usageUnit ?? '㎡'}`,
    unitPrice && `单价 ${unitPrice}`,
    bill.extraService,
  ]
    .filter(Boolean)
    .join('，');
}

/** One family's pending bills, by company. */
export async function linesOf(
  context: WorkContext,
  query: { month?: string; family: BillFamily },
): Promise<{ lines: BillingLine[] }> {
  const month = query.month ?? (await monthInHand(context));
  const { pending } = await planOf(context, month);
  const before = await chargedBefore(context.db, month);
  const { compare } = new Intl.Collator('zh');
  const lines = pending
    .filter(({ family }) => family === query.family)
    .map((bill): BillingLine => {
      const last = bill.periodStart >= firstDayOf(month) && before.get(chargeKeyOf(bill));
      return {
        id: bill.id ?? identityOf(bill),
        billId: bill.id ?? null,
        companyId: bill.companyId,
        companyName: bill.companyName,
        item: bill.item,
        period: bill.useTime ?? formatPeriod({ start: bill.periodStart, end: bill.periodEnd }),
        basis: basisOf(bill),
        amount: fromFen(bill.cost),
        lastAmount: last ? fromFen(last.cost) : null,
      };
    })
    .sort((a, b) => compare(a.companyName, b.companyName) || compare(a.item, b.item));
  return { lines };
}
