import {
  firstDayOf,
  fromFen,
  isFarFrom,
  lastDayOf,
  matchKey,
  monthAfter,
  type BillFamily,
  type BillingOutlier,
} from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { inEachFamilyAndCompany, visibleBills } from '../billing/billQueries.ts';
import type { BillRow } from '../billing/tables.ts';
import type { MonthPlan } from './monthPlan.ts';

/** Rent is what a lease agreed, and a meeting room is used now and then. */
const RECURRING: BillFamily[] = ['water', 'wattage', 'propertyManage', 'ground', 'device'];

type Charged = Pick<BillRow, 'family' | 'companyId' | 'companyName' | 'item' | 'cost'>;

/** What is compared from month to month. */
export const chargeKeyOf = ({ family, companyId, item }: Charged): string =>
  [family, companyId, matchKey(item)].join('|');

/** The bills whose period starts in a month. */
export const billsStartingIn = (db: Db, month: string) =>
  visibleBills({ db, onlyCompany: null })
    .where(inEachFamilyAndCompany)
    .where('bills.periodStart', '>=', firstDayOf(month))
    .where('bills.periodStart', '<=', lastDayOf(month));

const recurringIn = (db: Db, month: string): Promise<Charged[]> =>
  billsStartingIn(db, month)
    .select(['family', 'companyId', 'companyName', 'item', 'cost'])
    .where('family', 'in', RECURRING)
    .execute();

function summed(bills: readonly Charged[]): Map<string, Charged> {
  const sums = new Map<string, Charged>();
  for (const bill of bills) {
    const key = chargeKeyOf(bill);
    sums.set(key, { ...bill, cost: bill.cost + (sums.get(key)?.cost ?? 0) });
  }
  return sums;
}

/** What the month before charged, by `chargeKeyOf`. */
export const chargedBefore = async (db: Db, month: string): Promise<Map<string, Charged>> =>
  summed(await recurringIn(db, monthAfter(month, -1)));

/** The largest difference first, and those without a bill last. What is issued already, or is listed as a gap, is left out. */
export async function outliersOf(db: Db, plan: MonthPlan): Promise<BillingOutlier[]> {
  const current = summed([...(await recurringIn(db, plan.month)), ...plan.workedOut]);
  const pending = new Set(
    [
      ...plan.workedOut,
      ...plan.drafts.filter(({ periodStart }) => periodStart >= firstDayOf(plan.month)),
    ].map(chargeKeyOf),
  );
  const explained = new Set(plan.gaps.map(({ family, companyId }) => family + (companyId ?? '')));
  // A property fee is named after all its premises, so one room more or less renames it.
  for (const { family, companyId } of current.values())
    if (family === 'propertyManage') explained.add(family + companyId);
  const leavers = await db
    .selectFrom('companies')
    .select('id')
    .where('movedOutOn', '<', firstDayOf(plan.month))
    .execute();
  const gone = new Set(leavers.map(({ id }) => id));
  const isMissed = ({ family, companyId }: Charged) =>
    !gone.has(companyId) && !explained.has(family + companyId);

  return [...(await chargedBefore(db, plan.month))]
    .map(([id, last]) => ({ id, last, now: current.get(id) }))
    .filter(({ id, last, now }) => (now ? pending.has(id) : isMissed(last)))
    .filter(({ last, now }) => isFarFrom(last.cost, now?.cost ?? 0))
    .map((pair) => ({ ...pair, distance: Math.abs((pair.now?.cost ?? 0) - pair.last.cost) }))
    .sort((a, b) => Number(!a.now) - Number(!b.now) || b.distance - a.distance)
    .map(({ id, last, now }) => ({
      id,
      family: last.family,
      companyId: last.companyId,
      companyName: (now ?? last).companyName,
      item: last.item,
      amount: now ? fromFen(now.cost) : null,
      lastAmount: fromFen(last.cost),
    }));
}
