import type { AddedUserAccount } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { Services } from '../../../platform/backend/services.ts';
import { invitationStates } from './invitationRows.ts';
import {
  canTextInvitations,
  queueInvitationTexts,
  type InvitingContext,
} from './invitationTexts.ts';
import { deleteUser, isUnattached } from './membership.ts';
import { aboutUser, hashPassword } from './userChanges.ts';
import { createUser, createUsers, userByLogin, type NewUser } from './users.ts';

/** The phone is also the user name. Without a company, the roles must be the staff's. */
export type InvitedUser = Pick<NewUser, 'realname' | 'roles' | 'companyId'> & { phone: string };

/**
 * Makes users who have no password, and so cannot sign in until they accept an invitation, which is
 * texted where the park can. The caller has checked that the phones are free and the roles theirs to
 * give. Gives the ids in order. An invitation goes with its user's row, so undoing an import need not
 * know of it.
 */
export async function createInvitedUsers(
  context: InvitingContext,
  users: readonly InvitedUser[],
): Promise<string[]> {
  const ids = await createUsers(
    context.db,
    context.now,
    users.map(({ realname, phone, roles, companyId }) => ({
      username: phone,
      realname,
      phone,
      roles,
      companyId,
      passwordHash: '',
    })),
  );
  if (await canTextInvitations(context))
    await queueInvitationTexts(
      context,
      users.map(({ phone }, index) => ({ id: ids[index] ?? '', phone })),
    );
  return ids;
}

/** The `prepare` step of 新增用户. */
export const hashInitialPassword = async (
  preparation: { services: Services },
  { password }: { password?: string },
): Promise<string | undefined> =>
  password === undefined ? undefined : hashPassword(preparation, { password });

/** Adds one user, with a password that they must change or else by invitation. */
export async function addUser(
  context: Context,
  user: InvitedUser,
  passwordHash: string | undefined,
): Promise<{ id: string; answer: AddedUserAccount }> {
  if (passwordHash) {
    const account = { ...user, username: user.phone, passwordHash, mustChangePassword: true };
    return { id: await createUser(context.db, context.now, account), answer: { invited: false } };
  }
  const [id = ''] = await createInvitedUsers(context, [user]);
  const texted = (await invitationStates(context, [id]))(id) === 'queued';
  return { id, answer: { invited: false, pending: { userId: id, texted } } };
}

/**
 * Frees a phone from an account that was unbound before it was ever used. Nobody could sign in to it
 * to accept a company's offer, and its inbox is not for the next company to read.
 */
export async function releaseUnusedAccount(context: Context, phone: string): Promise<void> {
  const user = await userByLogin(context.db, phone);
  if (user?.passwordHash !== '' || !(await isUnattached(context.db, user.id))) return;
  await deleteUser(context, user);
  context.log({ ...aboutUser(user.id), action: '删除未激活的账号', note: user.realname });
}
