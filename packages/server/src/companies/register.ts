import {
  fromFen,
  matchKey,
  UNASSIGNED,
  type CompanyProfile,
  type CompanyRecord,
  type CompanyRegisterFilters,
} from '@biopark/domain';
import { sql, type Expression, type SqlBool } from 'kysely';
import { holdersOf } from '../accounts/holdersOf.ts';
import { found } from '../backend/refusal.ts';
import { owing } from '../billing/billQueries.ts';
import { contains, inBatches } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import { isOutside } from './companies.ts';
import type { CompanyRow } from './tables.ts';

export const companyRow = async (db: Db, id: string): Promise<CompanyRow> =>
  found(
    await db.selectFrom('companies').selectAll().where('id', '=', id).executeTakeFirst(),
    '企业',
  );

const inState: Record<NonNullable<CompanyRegisterFilters['state']>, Expression<SqlBool>> = {
  settled: sql`settled = 1`,
  movedOut: sql`moved_out_on is not null`,
  outside: isOutside,
  current: sql`moved_out_on is null`,
};

/** Newest first. Outside companies are left out unless they are asked for. */
export function companiesMatching(
  db: Db,
  {
    name,
    state,
    sourceId,
    officerId,
    withOutside,
  }: CompanyRegisterFilters & { withOutside?: boolean },
) {
  let query = db.selectFrom('companies').selectAll().orderBy('id', 'desc');
  if (state) query = query.where(inState[state]);
  else if (!withOutside) query = query.where((eb) => eb.not(isOutside));
  if (sourceId) query = query.where('sourceId', '=', sourceId);
  if (officerId === UNASSIGNED) {
    const officers = holdersOf(db, 'companies.manage').clearSelect().select('users.id');
    query = query.where((eb) => eb('officerId', 'is', null).or('officerId', 'not in', officers));
  } else if (officerId) query = query.where('officerId', '=', officerId);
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

/** Fetches the companies' rooms and sources, and gives what turns each of the rows into a record. */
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
  const sources = await db.selectFrom('companySources').select(['id', 'name']).execute();
  return ({ nameKey: _nameKey, officerId: _officerId, settled, sourceId, createdAt, ...row }) => ({
    ...row,
    outside: !settled && !row.movedOutOn,
    source: sources.find(({ id }) => id === sourceId) ?? null,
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
