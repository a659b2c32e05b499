import {
  fromFen,
  parkDate,
  type LineUpEntry,
  type Pitch,
  type PitchFilters,
  type PitchState,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { acrossCompanies } from '../../../platform/db/companyTables.ts';
import { mentions } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';

type Scope = Pick<Context, 'db' | 'now'>;

export const ROADSHOW_OVER = '路演日期已过，未及审核';

const pitchRows = (db: Db) =>
  db
    .selectFrom('pitches as p')
    .innerJoin('activities as a', 'a.id', 'p.activityId')
    .innerJoin('companies as c', 'c.id', 'p.companyId')
    .selectAll('p')
    .select(['a.title as roadshowTitle', 'a.eventDate', 'c.name as companyName']);

/** Those stored as waiting or approved. */
export const livePitches = (db: Db) =>
  pitchRows(db).where('p.reviewState', '!=', -1).where('p.withdrawnAt', 'is', null);

export type PitchRecord = Awaited<
  ReturnType<ReturnType<typeof pitchRows>['executeTakeFirstOrThrow']>
>;

/** One that still waits after the roadshow's day has lapsed, also before that is stored. */
export const stateOn = (now: Date) => sql<PitchState>`case
  when p.lapse is not null then 'lapsed'
  when p.withdrawn_at is not null then 'withdrawn'
  when p.review_state = 1 then 'approved'
  when p.review_state = -1 then 'rejected'
  when a.event_date < ${parkDate(now)} then 'lapsed'
  else 'waiting'
end`;

export function pitchesMatching({ db, now }: Scope, { keyword, state }: PitchFilters = {}) {
  let query = pitchRows(db).select(stateOn(now).as('state'));
  if (keyword)
    query = query.where((eb) =>
      eb.or([mentions(['p.projectName', 'a.title'], keyword), companyNamed('c.id', keyword)]),
    );
  return state ? query.where(stateOn(now), '=', state) : query;
}

export const pitchById = (scope: Scope, id: string) =>
  rowById(pitchesMatching(scope), id, '路演申请', 'p.id');

type Found = Awaited<ReturnType<typeof pitchById>>;

export const reasonOf = (row: Found): string | null =>
  row.state === 'lapsed' ? (row.lapse ?? ROADSHOW_OVER) : row.reviewNote;

export const toPitch = (row: Found): Pitch => ({
  id: row.id,
  activityId: row.activityId,
  roadshowTitle: row.roadshowTitle,
  eventDate: row.eventDate,
  companyId: row.companyId,
  companyName: row.companyName,
  projectName: row.projectName,
  round: row.round,
  amount: fromFen(row.amountFen, '万元'),
  introduction: row.introduction,
  speaker: row.speaker,
  tel: row.tel,
  state: row.state,
  rejectionReasons: reasonOf(row),
  createTime: row.createdAt,
});

/** In the order of approval. Amounts, contacts and files stay between the company and the park. */
export const lineUpOf = (db: Db, activityId: string): Promise<LineUpEntry[]> =>
  livePitches(acrossCompanies(db))
    .where('p.reviewState', '=', 1)
    .clearSelect()
    .select(['p.id', 'p.projectName', 'c.name as companyName', 'p.round'])
    .where('p.activityId', '=', activityId)
    .orderBy('p.reviewedAt')
    .orderBy('p.id')
    .execute();

/** The ids of the roadshows where a company's pitch waits or is approved. */
export async function roadshowsPitchedBy(db: Db, companyId: string | null): Promise<Set<string>> {
  if (!companyId) return new Set();
  const rows = await db
    .selectFrom('pitches')
    .select('activityId')
    .where('companyId', '=', companyId)
    .where('reviewState', '!=', -1)
    .where('withdrawnAt', 'is', null)
    .execute();
  return new Set(rows.map(({ activityId }) => activityId));
}

export const pitchLink = (id: string) => `/road-show?tab=pitches&id=${id}`;
