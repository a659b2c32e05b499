import {
  BILL_FAMILIES,
  endOfMonth,
  fromFen,
  type BillFamily,
  type CollectionFilters,
  type CollectionReport,
  type CollectionSums,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { firstDayOf, monthsOf } from '../../../platform/backend/monthsOf.ts';
import { inEachFamilyAndCompany } from '../billing/billQueries.ts';
import { billsInScope } from './scope.ts';

/** One family's bills of one month, in fen. */
interface Tally {
  month: string;
  family: BillFamily;
  cost: number;
  paid: number;
  refundable: number;
}

export function sumsOf(tallies: Tally[]): CollectionSums {
  const cost = tallies.reduce((sum, tally) => sum + tally.cost, 0);
  const paid = tallies.reduce((sum, tally) => sum + tally.paid, 0);
  return {
    receivable: fromFen(cost),
    received: fromFen(paid),
    outstanding: fromFen(cost - paid),
    refundable: fromFen(tallies.reduce((sum, tally) => sum + tally.refundable, 0)),
  };
}

/** By month, then in the order of the families. */
export async function talliesOf(context: Context, filters: CollectionFilters): Promise<Tally[]> {
  const months = monthsOf(filters, context.now);
  const month = sql<string>`replace(substr(period_start, 1, 7), '-', '.')`;
  const tallies = await billsInScope(context, filters)
    .where(inEachFamilyAndCompany)
    .where('periodStart', '>=', firstDayOf(months[0] ?? ''))
    .where('periodStart', '<=', endOfMonth(firstDayOf(months.at(-1) ?? '')))
    .select([
      month.as('month'),
      'family',
      sql<number>`sum(cost)`.as('cost'),
      sql<number>`sum(paid)`.as('paid'),
      sql<number>`sum(case when paid > cost then paid - cost else 0 end)`.as('refundable'),
    ])
    .groupBy([month, 'family'])
    .execute();
  const rank = (tally: Tally) =>
    months.indexOf(tally.month) * BILL_FAMILIES.length + BILL_FAMILIES.indexOf(tally.family);
  return [...tallies].sort((a, b) => rank(a) - rank(b));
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
