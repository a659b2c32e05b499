import {
  fromFen,
  type LineUpEntry,
  type Pitch,
  type PitchFilters,
  type PitchState,
} from '@biopark/domain';
import type { Context } from '../backend/context.ts';
import { found } from '../backend/refusal.ts';
import { mentions } from '../db/queries.ts';
import type { Db } from '../db/store.ts';

type Scope = Pick<Context, 'db' | 'onlyCompany'>;

const reviewStates = { waiting: 0, approved: 1, rejected: -1 } as const;
const pitchStates = { 0: 'waiting', 1: 'approved', [-1]: 'rejected' } as const;

export function pitchesMatching({ db, onlyCompany }: Scope, { keyword, state }: PitchFilters = {}) {
  let query = db
    .selectFrom('pitches as p')
    .innerJoin('activities as a', 'a.id', 'p.activityId')
    .innerJoin('companies as c', 'c.id', 'p.companyId')
    .selectAll('p')
    .select(['a.title as roadshowTitle', 'a.eventDate', 'c.name as companyName']);
  if (onlyCompany) query = query.where('p.companyId', '=', onlyCompany);
  if (keyword) query = query.where(mentions(['p.projectName', 'c.name', 'a.title'], keyword));
  if (state === 'withdrawn') return query.where('p.withdrawnAt', 'is not', null);
  return state
    ? query.where('p.withdrawnAt', 'is', null).where('p.reviewState', '=', reviewStates[state])
    : query;
}

export const pitchById = async (scope: Scope, id: string) =>
  found(await pitchesMatching(scope).where('p.id', '=', id).executeTakeFirst(), '路演申请');

type Found = Awaited<ReturnType<typeof pitchById>>;

export const stateOfPitch = (row: Found): PitchState =>
  row.withdrawnAt ? 'withdrawn' : pitchStates[row.reviewState];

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
  state: stateOfPitch(row),
  rejectionReasons: row.reviewNote,
  createTime: row.createdAt,
});

/** In the order of approval. Amounts, contacts and files stay between the company and the park. */
export const lineUpOf = (db: Db, activityId: string): Promise<LineUpEntry[]> =>
  pitchesMatching({ db, onlyCompany: null }, { state: 'approved' })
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
