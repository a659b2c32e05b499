import { demandSummary } from '@biopark/domain/internal';
import { within } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import { advanceDemand, tellOfDemand, updateDemand } from './demandFlow.ts';
import { demandLink, demandsMatching, demandTitle } from './demandQueries.ts';
import type { DemandRow } from './tables.ts';

const openDemands = (context: Context, companyId: string | null) =>
  demandsMatching(within(context, companyId), { state: 'open' });

const handlerIds = async ({ db }: Context) =>
  (await holdersOf(db, 'demands.handle').execute()).map(({ id }) => id);

const followUp = (row: DemandRow, outcome: string, apply: () => Promise<unknown>): FollowUp => ({
  shown: { kind: demandTitle(row), name: demandSummary(row), outcome },
  apply,
});

/** Puts a change on the timeline, and before the assignee or, without one, all who handle demands. */
async function tellStaff(context: Context, row: DemandRow, action: string, note: string) {
  const about = { subject: 'demand', subjectId: row.id } as const;
  context.log({ ...about, action, note });
  await notify(context, row.assigneeId ? [row.assigneeId] : await handlerIds(context), {
    ...about,
    link: demandLink(row),
    title: `${demandTitle(row)}：${action}`,
    body: `${demandSummary(row)}\n${note}`,
  });
}

/** The longest-standing administrator who can be rung. */
async function heirOf({ db }: Context, companyId: string, leaverId: string) {
  const ids = (await companyContacts(db, companyId)).filter((id) => id !== leaverId);
  if (ids.length === 0) return undefined;
  return db
    .selectFrom('users')
    .select(['realname as contacts', 'phone as tel'])
    .where('id', 'in', ids)
    .where('phone', 'is not', null)
    .orderBy('id')
    .$narrowType<{ tel: string }>()
    .executeTakeFirst();
}

export const demandReactions: Reactions = {
  async companyMovedOut(context, { company }) {
    return (await openDemands(context, company.id).execute()).map((row) =>
      row.state === 'waiting'
        ? followUp(row, '尚未受理，撤回', () =>
            advanceDemand(context, 'withdraw', {
              id: row.id,
              note: '企业已迁出',
            }),
          )
        : followUp(row, `仍在处理，由${row.assigneeName ?? '园区服务人员'}办完或办结`, () =>
            tellStaff(context, row, '企业已迁出', `${company.name}已迁出，该需求尚未办结`),
          ),
    );
  },

  async userLeftCompany(context, { user, companyId }) {
    const heir = await heirOf(context, companyId, user.id);
    const rows = await openDemands(context, companyId).execute();
    return rows.flatMap((row) => {
      const successor = row.contacts === user.realname ? heir : undefined;
      if (!successor && row.submitterId !== user.id) return [];
      const outcome = successor ? `联系人改为${successor.contacts}` : '由企业管理员跟进';
      return followUp(row, `继续办理，${outcome}`, async () => {
        if (successor) await updateDemand(context, row.id, successor);
        await tellOfDemand(context, row, {
          action: '移交需求',
          outcome: '已移交',
          note: `${user.realname}已离开企业，${outcome}`,
          also: row.assigneeId ? [row.assigneeId] : [],
        });
      });
    });
  },

  async userAccessChanged(context, { user }) {
    if ((await handlerIds(context)).includes(user.id)) return [];
    const rows = await openDemands(context, null).where('assigneeId', '=', user.id).execute();
    return rows.map((row) =>
      followUp(row, '改为未指派，等待重新指派', async () => {
        const unassigned = { assigneeId: null, version: row.version + 1 };
        await updateDemand(context, row.id, unassigned);
        await tellStaff(
          context,
          { ...row, ...unassigned },
          '待重新指派',
          `${user.realname}不再办理该需求`,
        );
      }),
    );
  },
};
