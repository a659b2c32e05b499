import {
  activityCalls,
  matchKey,
  parkDate,
  signUpObstacle,
  type NewActivitySignUp,
} from '@biopark/domain/internal';
import {
  activitySignUpSchema,
  publishedActivityQuerySchema,
} from '@biopark/domain/internal/schemas';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { found, invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { lineUpOf, roadshowsPitchedBy } from '../roadshows/pitchQueries.ts';
import {
  activityLinks,
  contentOf,
  publishedActivities,
  publishedActivity,
  toFacts,
} from './activityQueries.ts';
import { toSignUp } from './signUpRecords.ts';

const mySignUps = ({ db, user }: Context) => db.selectFrom('signUps').where('userId', '=', user.id);

const mySignUp = (context: Context, activityId: string) =>
  mySignUps(context).selectAll().where('activityId', '=', activityId).executeTakeFirst();

/** Writes run one after another, so the places counted here are still free at the insert. */
async function signUp(context: Context, { eventPromotionId, ...party }: NewActivitySignUp) {
  const { db, now, user } = context;
  const activity = toFacts(await publishedActivity(db, eventPromotionId), now);
  if (await mySignUp(context, activity.id))
    throw new Refusal('conflict', '您已报名该活动，如需修改请先取消报名');
  const obstacle = signUpObstacle(activity, party.applicantsNum);
  if (obstacle) throw new Refusal('conflict', obstacle);
  if (activity.needsIdcard && !party.idcard) throw invalidFields({ idcard: '请输入身份证号' });

  const id = newId(now);
  await insertRow(db, 'signUps', {
    ...party,
    id,
    activityId: activity.id,
    userId: user.id,
    companyName: user.companyId ? (await companyFor(context, undefined)).name : party.companyName,
    contactsKey: matchKey(party.contacts),
    idcard: activity.needsIdcard ? party.idcard : null,
    createdAt: now.toISOString(),
  });
  const about = { subject: 'signUp', subjectId: id } as const;
  context.log({ ...about, note: `${activity.title}，${party.applicantsNum}人` });
  await notify(context, [user.id], {
    ...about,
    title: '活动报名成功',
    body: `${activity.title}，${activity.eventDate}，${activity.location}`,
    link: activityLinks.published(activity.id),
  });
}

export const signUpHandlers = [
  handle(activityCalls.published, {
    title: '已发布的活动',
    access: 'user',
    input: publishedActivityQuerySchema,
    async run(context, { title, show, kind, ...paging }) {
      const today = parkDate(context.now);
      const mine = mySignUps(context).select('activityId');
      const pitched = await roadshowsPitchedBy(context.db, context.user.companyId);
      let query = publishedActivities(context.db, context.now, { title, kind });
      if (show === 'open')
        query = query.where('a.applyDeadline', '>=', today).where('a.calledOff', 'is', null);
      if (show === 'mine') query = query.where('a.id', 'in', mine);
      const joined = new Set((await mine.execute()).map(({ activityId }) => activityId));
      return listOf(query, paging, (row) => ({
        ...toFacts(row, context.now),
        summary: row.summary,
        signedUp: joined.has(row.id),
        pitched: pitched.has(row.id),
      }));
    },
  }),

  handle(activityCalls.publishedDetail, {
    title: '已发布活动的详情',
    access: 'user',
    async run(context, { id }) {
      const row = await publishedActivity(context.db, id);
      const mine = await mySignUp(context, id);
      return {
        ...toFacts(row, context.now),
        summary: row.summary,
        content: await contentOf(context.db, id),
        signedUp: mine !== undefined,
        pitched: (await roadshowsPitchedBy(context.db, context.user.companyId)).has(id),
        lineUp: await lineUpOf(context.db, id),
        mySignUp: mine ? toSignUp(mine) : null,
      };
    },
  }),

  handle(activityCalls.signUp, {
    title: '报名活动',
    access: 'user',
    input: activitySignUpSchema,
    run: signUp,
  }),

  handle(activityCalls.cancelSignUp, {
    title: '取消活动报名',
    access: 'user',
    async run(context, { id }) {
      const mine = found(await mySignUp(context, id), '报名记录');
      const { title, eventDate } = await publishedActivity(context.db, id);
      if (eventDate < parkDate(context.now))
        throw new Refusal('conflict', '活动已举办，不能取消报名');
      // Erased outright: there is no reason left to hold the person's details.
      await context.db.deleteFrom('signUps').where('id', '=', mine.id).execute();
      context.log({ subject: 'signUp', subjectId: mine.id, note: title });
    },
  }),
];
