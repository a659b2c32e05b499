import {
  MAX_MEMBER_ROLES,
  memberRoleCodes,
  ownAccountCalls as calls,
} from '@biopark/domain/internal';
import {
  idSchema,
  invitationAnswerSchema,
  joinRequestSchema,
  ownNameSchema,
} from '@biopark/domain/internal/schemas';
import { companyById } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { isUnattached, joinCompany, leaveCompany } from './membership.ts';
import {
  fileRegistration,
  namedRoles,
  ownRegistrations,
  storedRoles,
  toRegistration,
} from './registrations.ts';
import { aboutUser, checkedRoles, renameUser } from './userChanges.ts';
import { allUsers, toAccount } from './userRows.ts';

const openInvitations = ({ db, user, now }: Context) =>
  db
    .selectFrom('invitations')
    .innerJoin('companies', 'companies.id', 'invitations.companyId')
    .innerJoin('users', 'users.id', 'invitations.invitedBy')
    .select(['companies.id', 'companies.name', 'roleIds', 'invitedBy', 'users.realname'])
    .where('userId', '=', user.id)
    .where('expiresAt', '>', now.toISOString())
    .where('movedOutOn', 'is', null)
    .orderBy('expiresAt');

async function checkUnattached({ db, user }: Context): Promise<void> {
  if (!(await isUnattached(db, user.id)))
    throw new Refusal('conflict', '当前账号已有所属单位，不能再加入企业');
}

export const ownAccountHandlers = [
  handle(calls.get, {
    title: '我的账号',
    access: 'user',
    async run(context) {
      const { db, user } = context;
      const row = await allUsers(db).where('id', '=', user.id).executeTakeFirstOrThrow();
      const request = await ownRegistrations(context).limit(1).executeTakeFirst();
      const invitations = row.companyId ? [] : await openInvitations(context).execute();
      return {
        account: toAccount(row, user.roles),
        company: (await companyById(db, row.companyId ?? '')) ?? null,
        request: request ? toRegistration(request) : null,
        invitations: invitations.map(({ id, name, roleIds, realname }) => ({
          company: { id, name },
          roles: namedRoles(roleIds),
          invitedBy: realname,
        })),
      };
    },
  }),

  handle(calls.rename, {
    title: '修改本人用户名称',
    access: 'user',
    input: ownNameSchema,
    afterMoveOut: true,
    run: (context, { realname }) => renameUser(context, context.user, realname),
  }),

  handle(calls.leaveCompany, {
    title: '退出已迁出的企业',
    access: 'user',
    afterMoveOut: true,
    async run(context) {
      const { user } = context;
      if (!user.companyId) throw new Refusal('conflict', '当前账号不属于任何企业');
      if (!user.movedOutOn) throw new Refusal('invalid', '企业仍在园区，请联系企业管理员解绑');
      await leaveCompany(context, user, user.companyId);
      context.log({ ...aboutUser(user.id), note: `${user.companyName} ${user.realname}` });
    },
  }),

  handle(calls.askToJoin, {
    title: '申请加入企业',
    access: 'user',
    input: joinRequestSchema,
    async run(context, { companyId, roleIds }) {
      await checkUnattached(context);
      const open = await ownRegistrations(context).where('reviewState', '=', 0).executeTakeFirst();
      if (open)
        throw new Refusal(
          'conflict',
          `加入“${open.companyName}”的申请正在审核，请等待结果或先撤回`,
        );
      const roles = checkedRoles(roleIds, memberRoleCodes(), MAX_MEMBER_ROLES);
      await fileRegistration(context, context.user, companyId, roles);
    },
  }),

  handle(calls.withdraw, {
    title: '撤回加入企业申请',
    access: 'user',
    input: idSchema,
    async run(context, { id }) {
      const request = await rowById(ownRegistrations(context), id, '申请', 'registrations.id');
      if (request.reviewState !== 0) throw new Refusal('conflict', '该申请已审核，不能撤回');
      await context.db.deleteFrom('registrations').where('id', '=', id).execute();
      context.log({ subject: 'registration', subjectId: id, note: request.companyName });
    },
  }),

  handle(calls.answerInvitation, {
    title: '答复企业邀请',
    access: 'user',
    input: invitationAnswerSchema,
    async run(context, { companyId, accept }) {
      const { db, user } = context;
      const invitation = await rowById(openInvitations(context), companyId, '邀请', 'companies.id');
      await db
        .deleteFrom('invitations')
        .where((eb) => eb.and({ userId: user.id, companyId }))
        .execute();
      if (accept) {
        await checkUnattached(context);
        await joinCompany(context, user, companyId, storedRoles(invitation.roleIds));
      }
      const action = accept ? '接受企业邀请' : '谢绝企业邀请';
      await notify(context, [invitation.invitedBy], {
        title: `${user.realname}已${action}`,
        body: invitation.name,
      });
      context.log({ ...aboutUser(user.id), action, note: invitation.name });
    },
  }),
];
