import { activityReviewLabels } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { scopeOf } from '../../../platform/backend/access.ts';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import type { Db } from '../../../platform/db/store.ts';
import {
  applicationsIn,
  eachRow,
  type ApplicationSource,
} from '../../../platform/workflow/applicationSource.ts';
import { stageOfReview } from '../../../platform/workflow/decide.ts';
import { waitingIn } from '../../../platform/workflow/waiting.ts';
import { activityHandlers } from './activityHandlers.ts';
import {
  activitiesMatching,
  activityLinks,
  ownActivities,
  reviewStateOn,
  standing,
  toFacts,
} from './activityQueries.ts';
import { storeActivityLapses } from './endings.ts';
import { activityReactions } from './reactions.ts';
import { signUpHandlers } from './signUpHandlers.ts';
import { signUpRecordHandlers } from './signUpRecords.ts';

function submittedActivities(context: Context): ApplicationSource[] {
  const { user, now } = context;
  if (!user.permissions.includes('activities.publish')) return [];
  const own = ownActivities(under(context, 'activities.publish')).where(
    'a.creatorId',
    '=',
    user.id,
  );
  return [
    applicationsIn(own, {
      table: 'a',
      kind: '活动申请',
      state: sql`case
        when successor.id is not null then 'resubmitted'
        when a.called_off <> '' then 'calledOff'
        when a.lapsed = 1 or ${reviewStateOn(now)} <> a.review_state then 'lapsed'
        else cast(a.review_state as text)
      end`,
      stages: { ...stageOfReview, resubmitted: 'closed', calledOff: 'closed', lapsed: 'closed' },
      labels: {
        ...activityReviewLabels,
        resubmitted: '已重新提交',
        calledOff: '已取消',
        lapsed: '已失效',
      },
      details: eachRow((row) => ({
        title: row.title,
        note: row.calledOff ?? standing(row, now).reviewNote,
        link: activityLinks.own(row.id),
      })),
    }),
  ];
}

const signUpsOf = ({ db, user }: Context) =>
  applicationsIn(
    db
      .selectFrom('signUps')
      .innerJoin('activities', 'activities.id', 'signUps.activityId')
      .select(['signUps.id', 'activityId', 'title', 'eventDate', 'location', 'calledOff'])
      .where('userId', '=', user.id),
    {
      table: 'signUps',
      kind: '活动报名',
      state: sql`case when called_off <> '' then 'calledOff' else 'signedUp' end`,
      stages: { calledOff: 'closed', signedUp: 'done' },
      labels: { calledOff: '活动已取消', signedUp: '已报名' },
      details: eachRow((row) => ({
        title: row.title,
        note: row.calledOff ?? `${row.eventDate}，${row.location}`,
        link: activityLinks.published(row.activityId),
      })),
    },
  );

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
  applications: (context) => [...submittedActivities(context), signUpsOf(context)],
};
