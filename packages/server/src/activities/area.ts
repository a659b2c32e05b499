import { activityReviewLabels, type Application } from '@biopark/domain';
import { scopeOf } from '../backend/access.ts';
import type { Area } from '../backend/area.ts';
import type { Context } from '../backend/context.ts';
import { countOf } from '../db/queries.ts';
import { stageOfReview } from '../reviews/decide.ts';
import { activityHandlers } from './activityHandlers.ts';
import { activityLinks, ownActivities } from './activityQueries.ts';
import { seedActivities } from './seed.ts';
import { signUpHandlers } from './signUpHandlers.ts';
import { signUpRecordHandlers } from './signUpRecords.ts';

async function submittedActivities({ db, user }: Context): Promise<Application[]> {
  if (!user.permissions.includes('activities.publish')) return [];
  const rows = await ownActivities({ db, onlyCompany: scopeOf(user, 'activities.publish') })
    .where('a.creatorId', '=', user.id)
    .execute();
  return rows.map((row) => ({
    id: row.id,
    kind: '活动申请',
    title: row.title,
    submittedAt: row.createdAt,
    stage: row.successorId ? 'closed' : stageOfReview[row.reviewState],
    stateLabel: row.successorId ? '已重新提交' : activityReviewLabels[row.reviewState],
    note: row.reviewNote,
    link: activityLinks.own(row.id),
  }));
}

async function signUpsOf({ db, user }: Context): Promise<Application[]> {
  const rows = await db
    .selectFrom('signUps')
    .innerJoin('activities', 'activities.id', 'signUps.activityId')
    .select(['signUps.id', 'signUps.createdAt', 'activityId', 'title', 'eventDate', 'location'])
    .where('userId', '=', user.id)
    .execute();
  return rows.map((row) => ({
    id: row.id,
    kind: '活动报名',
    title: row.title,
    submittedAt: row.createdAt,
    stage: 'done',
    stateLabel: '已报名',
    note: `${row.eventDate}，${row.location}`,
    link: activityLinks.published(row.activityId),
  }));
}

export const activitiesArea: Area = {
  handlers: [...activityHandlers, ...signUpHandlers, ...signUpRecordHandlers],
  queues: {
    activities: {
      permission: 'activities.review',
      count: ({ db }) => countOf(db.selectFrom('activities').where('reviewState', '=', 0)),
    },
  },
  applications: async (context) => [
    ...(await submittedActivities(context)),
    ...(await signUpsOf(context)),
  ],
  seed: seedActivities,
};
