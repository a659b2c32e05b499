import {
  endOfMonth,
  fromFen,
  type BillFamily,
  type BillFilters,
  type BillTotals,
} from '@biopark/domain';
import { sql } from 'kysely';
import type { Context } from '../backend/context.ts';
import { contains } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import type { BillRow } from './tables.ts';

const firstDayOf = (month: string) => `${month.replace('.', '-')}-01`;

export const liveBills = (db: Db, family: BillFamily) =>
  db.selectFrom('bills').where('family', '=', family).where('deletedAt', 'is', null);

export const billWithIdentity = (
  db: Db,
  { family, identityKey }: Pick<BillRow, 'family' | 'identityKey'>,
) => liveBills(db, family).select('id').where('identityKey', '=', identityKey).executeTakeFirst();

/** The bills that the caller may see and the filters ask for. Lists, totals and exports share it. */
export function billsMatching(
  { db, onlyCompany }: Context,
  family: BillFamily,
  filters: BillFilters,
) {
  let query = liveBills(db, family);
  if (onlyCompany) {
    // Until a bill is pushed or paid, it is the clerk's draft.
    query = query
      .where('companyId', '=', onlyCompany)
      .where((eb) => eb('pushedAt', 'is not', null).or('paid', '>', 0));
  }
  if (filters.companyId) query = query.where('companyId', '=', filters.companyId);
  if (filters.companyName)
    query = query.where(
      'companyId',
      'in',
      db.selectFrom('companies').select('id').where(contains('nameKey', filters.companyName)),
    );
  if (filters.state)
    query = query.whereRef('paid', filters.state === '已支付' ? '>=' : '<', 'cost');
  if (filters.region) query = query.where('region', '=', filters.region);
  if (filters.startM) query = query.where('periodEnd', '>=', firstDayOf(filters.startM));
  if (filters.endM) query = query.where('periodStart', '<=', endOfMonth(firstDayOf(filters.endM)));
  return query;
}

type BillSelection = ReturnType<typeof billsMatching>;

export async function totalsOf(bills: BillSelection): Promise<BillTotals & { total: number }> {
  const { cost, paid, ...counts } = await bills
    .select([
      sql<number>`count(*)`.as('total'),
      sql<number>`count(distinct company_id)`.as('companyNum'),
      sql<number>`coalesce(sum(cost), 0)`.as('cost'),
      sql<number>`coalesce(sum(paid), 0)`.as('paid'),
    ])
    .executeTakeFirstOrThrow();
  return { ...counts, costSum: fromFen(cost), remainingSum: fromFen(cost - paid) };
}

const EXPORT_BATCH = 2000;

/** Newest first, a batch at a time, so that a large export never sits in memory whole. */
export async function* eachBill(bills: BillSelection): AsyncGenerator<BillRow> {
  const newest = bills.selectAll().orderBy('id', 'desc').limit(EXPORT_BATCH);
  let batch = await newest.execute();
  for (let last = batch.at(-1); last; last = batch.at(-1)) {
    yield* batch;
    batch = await newest.where('id', '<', last.id).execute();
  }
}
