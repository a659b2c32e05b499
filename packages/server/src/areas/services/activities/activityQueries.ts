import {
  parkDate,
  type Activity,
  type ActivityFacts,
  type ActivityFilters,
  type PublishedActivityQuery,
  type ReviewState,
} from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { acrossCompanies } from '../../../platform/db/companyTables.ts';
import { contains, onParkDay } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';

const PARK_ORGANIZER = '园区运营方';
export const DAY_PASSED = '活动日期已过，未及审核';

/** Activities with their organiser and the places taken, but without their content. */
export const activityRows = (db: Db) =>
  acrossCompanies(db)
    .selectFrom('activities as a')
    .leftJoin('companies', 'companies.id', 'a.companyId')
    .leftJoin('activities as successor', 'successor.previousId', 'a.id')
    .select((eb) => [
      'a.id',
      'a.previousId',
      'a.companyId',
      'a.creatorId',
      'a.title',
      'a.location',
      'a.eventDate',
      'a.applyDeadline',
      'a.peopleLimit',
      'a.pitchLimit',
      'a.needsIdcard',
      'a.summary',
      'a.lapsed',
      'a.calledOff',
      'a.reviewState',
      'a.reviewNote',
      'a.reviewedBy',
      'a.reviewedAt',
      'a.createdAt',
      'companies.name as companyName',
      'successor.id as successorId',
      eb
        .selectFrom('signUps')
        .select(({ fn }) => fn.sum<number | null>('applicantsNum').as('taken'))
        .whereRef('signUps.activityId', '=', 'a.id')
        .as('taken'),
      eb
        .selectFrom('pitches')
        .select(({ fn }) => fn.countAll<number>().as('pitchNum'))
        .whereRef('pitches.activityId', '=', 'a.id')
        .where('pitches.reviewState', '=', 1)
        .where('pitches.withdrawnAt', 'is', null)
        .as('pitchNum'),
    ]);

/** A pending activity whose day has passed counts as not passed, also before that is stored. */
export const reviewStateOn = (now: Date) =>
  sql<ReviewState>`case when a.review_state = 0 and a.event_date < ${parkDate(now)} then -1 else a.review_state end`;

export function activitiesMatching(
  { db, now }: Pick<Context, 'db' | 'now'>,
  { title, screenDate, isCheck }: ActivityFilters = {},
) {
  let query = activityRows(db);
  if (title) query = query.where(contains('a.titleKey', title));
  if (screenDate) query = query.where(onParkDay('a.createdAt', screenDate));
  if (isCheck !== undefined)
    query = query.where(reviewStateOn(now), '=', Number(isCheck) as ReviewState);
  return query;
}

export type Found = Awaited<ReturnType<ReturnType<typeof activityRows>['executeTakeFirstOrThrow']>>;

/** An activity as it stands, whether or not its lapse has been stored. */
export const standing = (row: Found, now: Date): Found =>
  row.reviewState === 0 && row.eventDate < parkDate(now)
    ? { ...row, reviewState: -1, lapsed: 1, reviewNote: DAY_PASSED }
    : row;

/** Those of the caller's company, or for staff those of the park itself. */
export const ownActivities = (
  { db, now, onlyCompany }: Pick<Context, 'db' | 'now' | 'onlyCompany'>,
  filters?: ActivityFilters,
) =>
  activitiesMatching({ db, now }, filters).where(
    'a.companyId',
    onlyCompany ? '=' : 'is',
    onlyCompany,
  );

export const activityIn = (
  query: ReturnType<typeof activitiesMatching>,
  id: string,
): Promise<Found> => rowById(query, id, '活动', 'a.id');

/** An activity whose history and sign-ups the caller may see: any for a reviewer, else their own. */
export const managedActivity = async (context: Context, id: string): Promise<Found> =>
  standing(
    await activityIn(
      context.user.permissions.includes('activities.review')
        ? activityRows(context.db)
        : ownActivities(context),
      id,
    ),
    context.now,
  );

/** What is open comes first, soonest at the top; then the rest, latest at the top. */
export function publishedActivities(
  db: Db,
  now: Date,
  { title, kind }: Pick<PublishedActivityQuery, 'title' | 'kind'>,
) {
  const query = activitiesMatching({ db, now }, { title, isCheck: 1 })
    .orderBy(
      sql`case when ${sql.ref('a.applyDeadline')} >= ${parkDate(now)} and a.called_off is null then ${sql.ref('a.eventDate')} else '9999' end`,
    )
    .orderBy('a.eventDate', 'desc')
    .orderBy('a.id', 'desc');
  return kind ? query.where('a.pitchLimit', '>', 0) : query;
}

export const publishedActivity = (db: Db, id: string): Promise<Found> =>
  activityIn(activityRows(db).where('a.reviewState', '=', 1), id);

export async function contentOf(db: Db, id: string): Promise<string> {
  const row = db.selectFrom('activities').select('content').where('id', '=', id);
  return (await row.executeTakeFirstOrThrow()).content;
}

export const toFacts = (row: Found, now: Date): ActivityFacts => ({
  id: row.id,
  title: row.title,
  organizer: row.companyName ?? PARK_ORGANIZER,
  location: row.location,
  eventDate: row.eventDate,
  applyDeadline: row.applyDeadline,
  publishDate: row.reviewState === 1 && row.reviewedAt ? parkDate(row.reviewedAt) : null,
  personNum: row.taken ?? 0,
  peopleLimit: row.peopleLimit,
  needsIdcard: row.needsIdcard === 1,
  ended: row.applyDeadline < parkDate(now) || Boolean(row.calledOff),
  calledOff: row.calledOff,
  pitchLimit: row.pitchLimit,
  pitchNum: Number(row.pitchNum),
});

export function toActivity(stored: Found, now: Date): Activity {
  const row = standing(stored, now);
  return {
    ...toFacts(row, now),
    createTime: row.createdAt,
    isCheck: row.reviewState,
    rejectionReasons: row.reviewNote,
    resubmitted: row.successorId !== null,
    lapsed: row.lapsed === 1,
  };
}

export const activityLinks = {
  own: (id: string) => `/ActivityStage?id=${id}`,
  published: (id: string) => `/activityPropa?id=${id}`,
};
