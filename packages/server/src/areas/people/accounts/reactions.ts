import type { Context } from '../../../platform/backend/context.ts';
import type { FollowUp, Reactions } from '../../../platform/backend/events.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { voidAllOfCompany, voidLapsedOf } from './lapsedInvitations.ts';
import { allRegistrations, decideRegistration } from './registrations.ts';
import { aboutUser, OWN_ACCOUNT_PATH } from './userChanges.ts';

const MOVED_OUT = '企业已迁出园区';

/** Takes back a company's open invitations, or those that one of its users made. */
async function withdrawInvitations(
  context: Context,
  { companyId, invitedBy, cause }: { companyId: string; invitedBy?: string; cause: string },
): Promise<FollowUp[]> {
  const { db, now, log } = context;
  let open = db
    .selectFrom('invitations')
    .innerJoin('users', 'users.id', 'invitations.userId')
    .innerJoin('companies', 'companies.id', 'invitations.companyId')
    .select(['userId', 'users.realname', 'companies.name'])
    .where('invitations.companyId', '=', companyId)
    .where('expiresAt', '>', now.toISOString())
    .orderBy('userId');
  if (invitedBy) open = open.where('invitedBy', '=', invitedBy);
  return (await open.execute()).map(({ userId, realname, name }) => ({
    shown: { kind: '加入邀请', name: realname, outcome: '撤回，并通知受邀人' },
    async apply() {
      await db
        .deleteFrom('invitations')
        .where((eb) => eb.and({ userId, companyId }))
        .execute();
      const body = `${name}。原因：${cause}`;
      await notify(context, [userId], { title: '企业邀请已撤回', body, link: OWN_ACCOUNT_PATH });
      log({ ...aboutUser(userId), action: '撤回企业邀请', note: body });
    },
  }));
}

export const accountReactions: Reactions = {
  async companyMovedOut(context, { company }) {
    const requests = await allRegistrations(context.db)
      .where('registrations.companyId', '=', company.id)
      .where('reviewState', '=', 0)
      .execute();
    return [
      ...requests.map((request) => ({
        shown: { kind: '注册审核', name: request.realname, outcome: '驳回，并通知申请人' },
        apply: () => decideRegistration(context, request, -1, MOVED_OUT),
      })),
      ...(await withdrawInvitations(context, { companyId: company.id, cause: MOVED_OUT })),
      voidAllOfCompany(context.db, company.id),
    ];
  },

  userAccessChanged: ({ db }, { user }) => voidLapsedOf(db, user.id),

  // Or a leaver could come back through an account of their own that they had invited.
  userLeftCompany: (context, { user, companyId }) =>
    withdrawInvitations(context, { companyId, invitedBy: user.id, cause: '邀请人已离开该企业' }),
};
