import { activationCalls, maskMobile } from '@biopark/domain/internal';
import {
  invitationAcceptanceSchema,
  invitationTokenSchema,
} from '@biopark/domain/internal/schemas';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { digest } from '../../../platform/backend/digest.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { Refusal, rowById } from '../../../platform/backend/refusal.ts';
import { invitationCutoff } from './invitationRows.ts';
import { lapsedAmong } from './lapsedInvitations.ts';
import { employerById } from './members.ts';
import { openSession } from './sessions.ts';
import { aboutUser, hashPassword, replacePassword } from './userChanges.ts';
import { allUsers } from './userRows.ts';

/** The user whom a token invites. Every token that does not work gets the same answer. */
async function invitedBy({ db, now }: WorkContext, token: string) {
  const invitation = await db
    .selectFrom('userInvitations')
    .selectAll()
    .where('tokenHash', '=', digest(token))
    .where('issuedAt', '>', invitationCutoff(now))
    .executeTakeFirst();
  if (!invitation || (await lapsedAmong(db, [invitation])).length > 0)
    throw new Refusal(
      'notFound',
      '邀请链接已失效。已设置过密码的请直接登录，否则请联系管理员重新邀请',
    );
  return { user: await rowById(allUsers(db), invitation.userId, '用户'), phone: invitation.phone };
}

export const activationHandlers = [
  handle(activationCalls.preview, {
    title: '查看账号邀请',
    access: 'public',
    input: invitationTokenSchema,
    async run(context, { token }) {
      const { user, phone } = await invitedBy(context, token);
      const company = await employerById(context.db, user.companyId ?? '');
      return {
        realname: user.realname,
        maskedPhone: maskMobile(phone),
        companyName: company?.name ?? null,
      };
    },
  }),

  handle(activationCalls.accept, {
    title: '激活账号',
    access: 'public',
    input: invitationAcceptanceSchema,
    answersSecret: true,
    prepare: hashPassword,
    async run(context, { token }, passwordHash) {
      const { user } = await invitedBy(context, token);
      await replacePassword(context, user.id, { passwordHash, mustChangePassword: 0 });
      context.log({ ...aboutUser(user.id), author: user });
      return { token: await openSession(context, user.id, false) };
    },
  }),
];
