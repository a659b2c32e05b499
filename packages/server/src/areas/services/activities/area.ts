import { activityReviewLabel, type Application } from '@biopark/domain/internal';
import { scopeOf } from '../../../platform/backend/access.ts';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import { stageOfReview } from '../../../platform/workflow/decide.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { activityHandlers } from './activityHandlers.ts';
import {
  activitiesMatching,
  activityLinks,
  ownActivities,
  standing,
  toActivity,
  toFacts,
} from './activityQueries.ts';
import { storeActivityLapses } from './endings.ts';
import { activityReactions } from './reactions.ts';
import { signUpHandlers } from './signUpHandlers.ts';
import { signUpRecordHandlers } from './signUpRecords.ts';

async function submittedActivities(context: Context): Promise<Application[]> {
  if (!context.user.permissions.includes('activities.publish')) return [];
  const rows = await ownActivities(under(context, 'activities.publish'))
    .where('a.creatorId', '=', context.user.id)
    .execute();
  return rows
    .map((row) => standing(row, context.now))
    .map((row) => ({
      id: row.id,
      kind: '活动申请',
      title: row.title,
      submittedAt: row.createdAt,
      stage:
        row.successorId || row.lapsed || row.calledOff ? 'closed' : stageOfReview[row.reviewState],
      stateLabel: row.successorId
        ? '已重新提交'
        : row.calledOff
          ? '已取消'
          : activityReviewLabel(toActivity(row, context.now)),
      note: row.calledOff ?? row.reviewNote,
      link: activityLinks.own(row.id),
    }));
}

async function signUpsOf({ db, user }: Context): Promise<Application[]> {
  const rows = await db
    .selectFrom('signUps')
    .innerJoin('activities', 'activities.id', 'signUps.activityId')
    .select([
      'signUps.id',
      'signUps.createdAt',
      'activityId',
      'title',
      'eventDate',
      'location',
      'calledOff',
    ])
    .where('userId', '=', user.id)
    .execute();
  return rows.map((row) => ({
    id: row.id,
    kind: '活动报名',
    title: row.title,
    submittedAt: row.createdAt,
    stage: row.calledOff ? 'closed' : 'done',
    stateLabel: row.calledOff ? '活动已取消' : '已报名',
    note: row.calledOff ?? `${row.eventDate}，${row.location}`,
    link: activityLinks.published(row.activityId),
  }));
}

const activityAt = (db: Db, id: string) =>
  db
    .selectFrom('activities')
    .select(['companyId', 'reviewState', 'pitchLimit'])
    .where('id', '=', id)
    .executeTakeFirst();

export const activitiesArea: Area = {
  module: 'activities',
  handlers: [...activityHandlers, ...signUpHandlers, ...signUpRecordHandlers],
  queues: {
    activities: {
      permission: 'activities.review',
      waiting: (context) =>
        waitingIn(activitiesMatching(context, { isCheck: 0 }), 'a.createdAt', (row) => ({
          id: row.id,
          what: `${row.title}（${row.eventDate}）`,
          who: toFacts(row, context.now).organizer,
        })),
    },
  },
  audiences: {
    activity: {
      async visitors({ db }, id) {
        const activity = await activityAt(db, id);
        return activity?.reviewState === 1 && activity.pitchLimit > 0;
      },
      async users({ db, user }, id) {
        const activity = await activityAt(db, id);
        if (activity?.reviewState === 1 || user.permissions.includes('activities.review'))
          return true;
        return (
          user.permissions.includes('activities.publish') &&
          activity?.companyId === scopeOf(user, 'activities.publish')
        );
      },
    },
  },
  reactions: activityReactions,
  chores: [{ title: '活动申请失效', run: storeActivityLapses }],
  applications: async (context) => [
    ...(await submittedActivities(context)),
    ...(await signUpsOf(context)),
  ],
};
