import {
  fromFen,
  type BillFamily,
  type BillFilters,
  type BillTotals,
  type CalendarDate,
} from '@biopark/domain/internal';
import { sql, type AliasableExpression, type RawBuilder } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companiesNamed, narrowsWithinCompany, owing, type BillSelection } from './billQueries.ts';

/** Any other bill was paid just as it was billed. Word for word the condition of the index `bills_uneven`. */
const uneven = sql<boolean>`(bills.paid <> bills.cost or bills.adjusted <> 0 or bills.bill_type = 'deposit')`;

const sumOf = (figure: RawBuilder<unknown>) => sql<number>`coalesce(sum(${figure}), 0)`;

/** A row for each company that has some of the bills. */
export type CompanySums = AliasableExpression<{ size: number; cost: number }>;

/** The stored sums of a family's bills, unless the filters or the caller's view take only some of a company's. */
export function storedSums({ db, onlyCompany }: Context, family: BillFamily, filters: BillFilters) {
  const { companyId, companyName } = filters;
  if (onlyCompany || narrowsWithinCompany(filters)) return undefined;
  let sums = db.selectFrom('billSums').where('family', '=', family).where('size', '>', 0);
  if (companyId) sums = sums.where('companyId', '=', companyId);
  if (companyName) sums = sums.where('companyId', 'in', companiesNamed(db, companyName));
  return sums.select(['size', 'cost']);
}

/** Years of settled bills are only counted and added up. All other sums come from the few uneven ones. */
export async function totalsOf(
  db: Db,
  bills: BillSelection,
  byCompany: CompanySums = bills
    .select([sql<number>`count(*)`.as('size'), sql<number>`sum(cost)`.as('cost')])
    .groupBy('companyId'),
): Promise<BillTotals & { total: number }> {
  const { cost, ...counts } = await db
    .selectFrom(byCompany.as('byCompany'))
    .select([
      sumOf(sql`size`).as('total'),
      sql<number>`count(*)`.as('companyNum'),
      sumOf(sql`cost`).as('cost'),
    ])
    .executeTakeFirstOrThrow();
  const { remaining, adjusted, deposits, refundable } = await bills
    .where(uneven)
    .select([
      sumOf(sql`cost - paid`).as('remaining'),
      sumOf(sql`adjusted`).as('adjusted'),
      sumOf(sql`case when bill_type = 'deposit' then paid end`).as('deposits'),
      sumOf(sql`case when paid > cost then paid - cost end`).as('refundable'),
    ])
    .executeTakeFirstOrThrow();
  return {
    ...counts,
    costSum: fromFen(cost - adjusted),
    ...(adjusted !== 0 && { adjustedSum: fromFen(adjusted) }),
    paidSum: fromFen(cost - remaining),
    ...(deposits !== 0 && { depositSum: fromFen(deposits) }),
    remainingSum: fromFen(remaining),
    refundableSum: fromFen(refundable),
  };
}

/** What is owed on the bills, apart by whether it has fallen due. */
export async function dueSumsOf(bills: BillSelection, today: CalendarDate) {
  const { overdue, notDue } = await bills
    .where(owing)
    .select([
      sumOf(sql`case when pay_date < ${today} then cost - paid end`).as('overdue'),
      sumOf(sql`case when pay_date >= ${today} then cost - paid end`).as('notDue'),
    ])
    .executeTakeFirstOrThrow();
  return { overdueSum: fromFen(overdue), notDueSum: fromFen(notDue) };
}
