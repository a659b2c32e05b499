import {
  passMinute,
  passTypes,
  plateKey,
  type CalendarDate,
  type GatePass,
  type GatePassQuery,
  type GateVerification,
  type Paging,
  type PassState,
  type PassThing,
  type WireList,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { found, rowById } from '../../../platform/backend/refusal.ts';
import { contains, countOf, mentions, rowsOfPage } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import type { PassRow } from './tables.ts';

type Scope = Pick<Context, 'db' | 'now'>;
type NamedPass = PassRow & { companyName: string | null };

/** The states from which a pass expires. */
const UNUSED = ['pending', 'approved'] as const;

export const isUnused = (state: PassState): boolean => UNUSED.some((unused) => unused === state);

export const stateOf = (row: PassRow, now: Date): PassState =>
  isUnused(row.state) && row.validUntil < passMinute(now) ? 'expired' : row.state;

/** The same in SQL. */
export const stateOn = (now: Date) =>
  sql<PassState>`case when state in (${sql.join(UNUSED)}) and valid_until < ${passMinute(now)} then 'expired' else state end`;

/** A guard's refusal matters to the next guard only while the pass has a passage ahead of it. */
export const standingRefusal = (row: PassRow, now: Date): string | null =>
  ['approved', 'inside'].includes(stateOf(row, now)) ? row.refusal : null;

export const thingsIn = (row: Pick<PassRow, 'things'>) => JSON.parse(row.things) as PassThing[];

export function passesMatching(
  { db, now }: Scope,
  { formType, state, keyword, companyName }: GatePassQuery = {},
) {
  let query = db
    .selectFrom('passes')
    .selectAll()
    .select((eb) =>
      eb
        .selectFrom('companies')
        .select('name')
        .whereRef('companies.id', '=', 'passes.companyId')
        .as('companyName'),
    );
  if (formType && formType !== 'all') query = query.where('formType', '=', formType);
  if (keyword)
    query = query.where((eb) =>
      eb.or([contains('searchKey', plateKey(keyword)), mentions(['contacts'], keyword)]),
    );
  if (companyName) query = query.where(companyNamed('passes.companyId', companyName));
  if (state === 'expired')
    return query
      .where('state', 'in', [...UNUSED, 'expired'])
      .where('validUntil', '<', passMinute(now));
  if (state) query = query.where('state', '=', state);
  return state && isUnused(state) ? query.where('validUntil', '>=', passMinute(now)) : query;
}

type PassQuery = ReturnType<typeof passesMatching>;

/** The passes that may yet open the gate, and those whose vehicle is inside. */
export const livePasses = (scope: Scope) =>
  passesMatching(scope)
    .where((eb) =>
      eb.or([
        eb('state', '=', 'inside'),
        eb('state', 'in', UNUSED).and('validUntil', '>=', passMinute(scope.now)),
      ]),
    )
    .orderBy('id');

export const passRow = (scope: Scope, id: string): Promise<NamedPass> =>
  rowById(passesMatching(scope), id, '通行申请');

async function passagesOf(db: Db, passes: readonly PassRow[]) {
  const ids = passes.map(({ id }) => id);
  const rows = await db
    .selectFrom('verifications')
    .selectAll()
    .where('passId', 'in', ids)
    .orderBy('direction')
    .execute();
  const files = await storedFiles(db, [
    ...new Set(rows.flatMap(({ fileIds }) => fileIds.split(','))),
  ]);
  const filesById = new Map(files.map((file) => [file.id, file]));
  return (pass: PassRow): GateVerification[] =>
    rows
      .filter(({ passId }) => passId === pass.id)
      .map((row) => ({
        direction: row.direction,
        verifyTime: row.verifiedAt,
        verifyName: row.guardName,
        area: pass.area,
        fenceName: row.fenceName,
        verifyImg: row.fileIds,
        photos: row.fileIds.split(',').flatMap((id) => filesById.get(id) ?? []),
      }));
}

export async function toPasses({ db, now }: Scope, rows: NamedPass[]): Promise<GatePass[]> {
  if (rows.length === 0) return [];
  const passages = await passagesOf(db, rows);
  return rows.map((row) => ({
    id: row.id,
    passNumber: row.passNumber,
    formType: row.formType,
    companyId: row.companyId,
    companyName: row.companyName ?? '',
    area: row.area,
    contacts: row.contacts,
    tel: row.tel,
    plateNumber: row.plateNumber,
    validFrom: row.validFrom,
    validUntil: row.validUntil,
    goods: row.goods,
    things: thingsIn(row),
    transferType: row.transferType,
    state: stateOf(row, now),
    rejectionReasons: row.reviewNote,
    withdrawalReason: row.withdrawalReason,
    refusal: standingRefusal(row, now),
    createTime: row.createdAt,
    verifyHistory: passages(row),
  }));
}

export const toPass = async (scope: Scope, row: NamedPass): Promise<GatePass> =>
  found((await toPasses(scope, [row]))[0], '通行申请');

export const listPasses = async (
  scope: Scope,
  query: PassQuery,
  paging: Paging,
): Promise<WireList<GatePass>> => ({
  list: await toPasses(scope, await rowsOfPage(query, paging)),
  total: await countOf(query),
});

/** `serial` counts the day's requests from 1. */
export function passIdentity(day: CalendarDate, serial: number, plate: string | null) {
  const passNumber = day.slice(2).replaceAll('-', '') + String(serial).padStart(3, '0');
  return { passNumber, plateNumber: plate, searchKey: `${plateKey(plate ?? '')}|${passNumber}` };
}

/** The buildings of a company's rooms. */
export const areaOf = (rooms: readonly { building: string }[]): string | null =>
  [...new Set(rooms.map(({ building }) => building))].sort().join('、') || null;

export const passTitle = (row: PassRow): string =>
  `${passTypes[row.formType].label} ${row.passNumber}（${row.plateNumber ?? row.contacts}）`;

export const passLink = (id: string) => `/passes?id=${id}`;
