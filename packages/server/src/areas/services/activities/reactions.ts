import { matchKey, parkDate } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { MOVED_OUT } from '../../../platform/bookings/lapses.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { activityLinks, activityRows } from './activityQueries.ts';
import { callOff, lapseActivity } from './endings.ts';

const signUpsAhead = ({ db, now }: Context) =>
  db
    .selectFrom('signUps as s')
    .innerJoin('activities as a', 'a.id', 's.activityId')
    .select(['s.id', 's.userId', 's.contacts', 's.activityId', 'a.title'])
    .where('a.eventDate', '>=', parkDate(now))
    .where('a.calledOff', 'is', null)
    .orderBy('s.id');

/** A sign-up holds one person's details in a company's name, so it cannot pass to anybody else. */
const cancelSignUps = async (
  context: Context,
  query: ReturnType<typeof signUpsAhead>,
  reason: string,
): Promise<FollowUp[]> =>
  (await query.execute()).map(({ id, userId, contacts, activityId, title }) => ({
    shown: { kind: '活动报名', name: `${title}（${contacts}）`, outcome: '取消，让出名额' },
    async apply() {
      await context.db.deleteFrom('signUps').where('id', '=', id).execute();
      const [about, body] = [{ subject: 'signUp', subjectId: id } as const, `${title}。${reason}`];
      context.log({ ...about, action: '取消活动报名', note: body });
      await notify(context, [userId], {
        ...about,
        title: '活动报名已取消',
        body,
        link: activityLinks.published(activityId),
      });
    },
  }));

const usersOf = ({ db }: Context, companyId: string) =>
  db.selectFrom('users').select('id').where('companyId', '=', companyId);

export const activityReactions: Reactions = {
  async companyMovedOut(context, { company }) {
    const planned = await activityRows(context.db)
      .where('a.companyId', '=', company.id)
      .where('a.reviewState', '!=', -1)
      .where('a.calledOff', 'is', null)
      .where('a.eventDate', '>=', parkDate(context.now))
      .orderBy('a.id')
      .execute();
    const reason = `主办${MOVED_OUT}`;
    const own = signUpsAhead(context).where('s.userId', 'in', usersOf(context, company.id));
    return [
      ...(await cancelSignUps(context, own, MOVED_OUT)),
      ...planned.map((row) => ({
        shown: {
          kind: '活动',
          name: `${row.title}，${row.eventDate}`,
          outcome: row.reviewState === 1 ? '取消，并通知报名和路演的人' : '不再审核',
        },
        apply: () => (row.reviewState === 1 ? callOff : lapseActivity)(context, row, reason),
      })),
    ];
  },

  userLeftCompany(context, { user, companyId }) {
    const name = context.db.selectFrom('companies').select('name').where('id', '=', companyId);
    const own = signUpsAhead(context)
      .where('s.userId', '=', user.id)
      .where('s.companyName', 'in', name);
    return cancelSignUps(context, own, '您已离开报名时的企业，如仍要参加请重新报名');
  },

  companyRenamed: async (context, { company, formerName }) => [
    {
      apply: () =>
        context.db
          .updateTable('signUps')
          .set({ companyName: company.name })
          .where('companyName', '=', formerName)
          .where('userId', 'in', usersOf(context, company.id))
          .execute(),
    },
  ],

  userRenamed: async ({ db }, { user, formerName }) => [
    {
      apply: () =>
        db
          .updateTable('signUps')
          .set({ contacts: user.realname, contactsKey: matchKey(user.realname) })
          .where((eb) => eb.and({ userId: user.id, contacts: formerName }))
          .execute(),
    },
  ],
};
