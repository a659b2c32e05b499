import {
  fromFen,
  matchKey,
  type CompanyProfile,
  type CompanyRecord,
  type CompanyRegisterFilters,
} from '@biopark/domain';
import { sql } from 'kysely';
import { found } from '../backend/refusal.ts';
import { owing } from '../billing/billQueries.ts';
import { contains, inBatches } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import type { CompanyRow } from './tables.ts';

export const companyRow = async (db: Db, id: string): Promise<CompanyRow> =>
  found(
    await db.selectFrom('companies').selectAll().where('id', '=', id).executeTakeFirst(),
    '企业',
  );

/** Newest first. */
export function companiesMatching(db: Db, { name, state }: CompanyRegisterFilters) {
  let query = db.selectFrom('companies').selectAll().orderBy('id', 'desc');
  if (state) query = query.where('settled', '=', state === 'settled' ? 1 : 0);
  if (!name) return query;
  const renamed = db.selectFrom('formerNames').select('companyId').where(contains('nameKey', name));
  return query.where((eb) =>
    eb.or([
      contains('nameKey', name),
      eb('creditCode', '=', matchKey(name).toUpperCase()),
      eb('id', 'in', renamed),
    ]),
  );
}

/** Fetches the companies' rooms, and gives what turns each of the rows into a record. */
export async function recordMaker(
  db: Db,
  rows: CompanyRow[],
): Promise<(row: CompanyRow) => CompanyRecord> {
  const roomsOf = new Map<string | null, CompanyRecord['rooms']>(rows.map(({ id }) => [id, []]));
  for (const ids of inBatches(rows.map(({ id }) => id))) {
    const rooms = await db
      .selectFrom('rooms')
      .select(['id', 'number', 'companyId'])
      .where('companyId', 'in', ids)
      .orderBy('number')
      .execute();
    for (const { companyId, ...room } of rooms) roomsOf.get(companyId)?.push(room);
  }
  return ({ nameKey: _nameKey, settled: _settled, createdAt, ...row }) => ({
    ...row,
    createTime: createdAt,
    rooms: roomsOf.get(row.id) ?? [],
  });
}

export async function debtOf(db: Db, id: string): Promise<NonNullable<CompanyProfile['debt']>> {
  const { bills, fen } = await db
    .selectFrom('bills')
    .select([
      sql<number>`count(*)`.as('bills'),
      sql<number>`coalesce(sum(cost - paid), 0)`.as('fen'),
    ])
    .where('companyId', '=', id)
    .where('deletedAt', 'is', null)
    .where(owing)
    .executeTakeFirstOrThrow();
  return { bills, amount: fromFen(fen) };
}
