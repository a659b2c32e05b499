import {
  fromFen,
  matchKey,
  parkDate,
  UNASSIGNED,
  type CompanyProfile,
  type CompanyRecord,
  type CompanyRegisterFilters,
} from '@biopark/domain/internal';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { roomNamer } from '../../../platform/directory/roomNames.ts';
import {
  balanceOf,
  billsInScope,
  overdueBills,
  owing,
  seen,
  type BillSelection,
} from '../../money/index.ts';
import { isOutside } from './companies.ts';
import type { CompanyRow } from './tables.ts';

export const companyRow = (db: Db, id: string): Promise<CompanyRow> =>
  rowById(db.selectFrom('companies').selectAll(), id, '企业');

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
  return query.where((eb) =>
    eb.or([
      companyNamed('companies.id', name),
      eb('creditCode', '=', matchKey(name).toUpperCase()),
    ]),
  );
}

/** Fetches the companies' rooms and sources, and gives what turns each of the rows into a record. */
export async function recordMaker(
  { db, now }: Pick<Context, 'db' | 'now'>,
  rows: CompanyRow[],
): Promise<(row: CompanyRow) => CompanyRecord> {
  const roomsOf = new Map<string | null, CompanyRecord['rooms']>(rows.map(({ id }) => [id, []]));
  const nameOf = await roomNamer(db);
  for (const ids of inBatches(rows.map(({ id }) => id))) {
    const rooms = await placedRooms(db, parkDate(now))
      .select(['id', 'number', 'buildingId', 'holderId', 'leaseId'])
      .where('holderId', 'in', ids)
      .orderBy('building')
      .orderBy('number')
      .execute();
    for (const room of rooms) {
      const { id, number, holderId, leaseId } = room;
      const fullName = nameOf(room);
      roomsOf.get(holderId)?.push({
        id,
        number,
        ...(fullName !== number && { fullName }),
        ...(leaseId && { leased: true }),
      });
    }
  }
  const sources = await db.selectFrom('companySources').select(['id', 'name']).execute();
  const officers = await holdersOf(db, 'companies.manage').execute();
  return ({ nameKey: _nameKey, officerId, settled, sourceId, createdAt, ...row }) => ({
    ...row,
    officerLeft: officerId !== null && !officers.some(({ id }) => id === officerId),
    outside: !settled && !row.movedOutOn,
    source: sources.find(({ id }) => id === sourceId) ?? null,
    createTime: createdAt,
    rooms: roomsOf.get(row.id) ?? [],
  });
}

async function sumOwed(selection: BillSelection) {
  const { bills, fen } = await selection
    .select([
      sql<number>`count(*)`.as('bills'),
      sql<number>`coalesce(sum(cost - paid), 0)`.as('fen'),
    ])
    .executeTakeFirstOrThrow();
  return { bills, amount: fromFen(fen) };
}

/** The debt is that of the ageing. Any other bill counts once the company can see it, as in its account. */
export async function unpaidOf(
  context: Context,
  companyId: string,
): Promise<Pick<CompanyProfile, 'debt' | 'notDue' | 'held'>> {
  const today = parkDate(context.now);
  const notDue = billsInScope(context, { companyId })
    .where(owing)
    .where((eb) => eb('payDate', 'is', null).or('payDate', '>=', today))
    .where(seen);
  const { credit, depositHeld, surplus } = await balanceOf(context, companyId);
  return {
    debt: await sumOwed(overdueBills(context, { companyId })),
    notDue: await sumOwed(notDue),
    held: { credit: fromFen(credit), deposit: fromFen(depositHeld), surplus: fromFen(surplus) },
  };
}
