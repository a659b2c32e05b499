import {
  BILL_FAMILIES,
  endOfMonth,
  firstDayOf,
  fromFen,
  type BillFamily,
  type CollectionFilters,
  type CollectionReport,
  type CollectionSums,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { monthsOf } from '../../../platform/backend/monthsOf.ts';
import { standingAdjustments } from '../billing/adjustments.ts';
import { inEachFamilyAndCompany, isDeposit } from '../billing/billQueries.ts';
import { billsInScope } from './scope.ts';

/** One family's bills of one month, in fen. */
interface Tally {
  month: string;
  family: BillFamily;
  cost: number;
  /** Late fees less waivers. */
  adjusted: number;
  lateFees: number;
  paid: number;
  refundable: number;
}

export function sumsOf(tallies: Tally[]): CollectionSums {
  const sum = (key: Exclude<keyof Tally, 'month' | 'family'>) =>
    tallies.reduce((fen, tally) => fen + tally[key], 0);
  const [cost, paid, lateFees] = [sum('cost'), sum('paid'), sum('lateFees')];
  const waived = lateFees - sum('adjusted');
  return {
    receivable: fromFen(cost),
    received: fromFen(paid),
    outstanding: fromFen(cost - paid),
    refundable: fromFen(sum('refundable')),
    ...(waived + lateFees > 0 && { waived: fromFen(waived), lateFees: fromFen(lateFees) }),
  };
}

/** By month, then in the order of the families. A deposit is no income, and is left out. */
export async function talliesOf(context: Context, filters: CollectionFilters): Promise<Tally[]> {
  const months = monthsOf(filters, context.now);
  const month = sql<string>`replace(substr(period_start, 1, 7), '-', '.')`;
  const groups = billsInScope(context, filters)
    .where(sql<boolean>`not ${isDeposit}`)
    .where('periodStart', '>=', firstDayOf(months[0] ?? ''))
    .where('periodStart', '<=', endOfMonth(firstDayOf(months.at(-1) ?? '')))
    .select([month.as('month'), 'family'])
    .groupBy([month, 'family']);
  const sums = await groups
    .where(inEachFamilyAndCompany)
    .select([
      sql<number>`sum(cost)`.as('cost'),
      sql<number>`sum(adjusted)`.as('adjusted'),
      sql<number>`sum(paid)`.as('paid'),
      sql<number>`sum(case when paid > cost then paid - cost else 0 end)`.as('refundable'),
    ])
    .execute();
  // Asked apart, from the few bills that have one, so that the sums above stay in the totals' index.
  const lateFees = standingAdjustments(context.db).where('amount', '>', 0);
  const fees = await groups
    .where('id', 'in', lateFees.select('billId'))
    .innerJoin(lateFees.select(['billId', 'amount']).as('fees'), 'fees.billId', 'bills.id')
    .select(sql<number>`sum(fees.amount)`.as('fen'))
    .execute();
  const feesIn = new Map(fees.map((row) => [row.month + row.family, row.fen]));
  const tallies = sums.map((row) => ({
    ...row,
    lateFees: feesIn.get(row.month + row.family) ?? 0,
  }));
  const rank = (tally: Tally) =>
    months.indexOf(tally.month) * BILL_FAMILIES.length + BILL_FAMILIES.indexOf(tally.family);
  return tallies.sort((a, b) => rank(a) - rank(b));
}

export async function collectionOf(
  context: Context,
  filters: CollectionFilters,
): Promise<CollectionReport> {
  const tallies = await talliesOf(context, filters);
  return {
    total: sumsOf(tallies),
    months: monthsOf(filters, context.now).map((id) => ({
      id,
      ...sumsOf(tallies.filter(({ month }) => month === id)),
    })),
    families: BILL_FAMILIES.flatMap((id) => {
      const own = tallies.filter(({ family }) => family === id);
      return own.length > 0 ? { id, ...sumsOf(own) } : [];
    }),
  };
}
