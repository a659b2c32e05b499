import {
  matchKey,
  namedRole,
  type RoleCode,
  type UserPasswordReset,
} from '@biopark/domain/internal';
import type { Context, WorkContext } from '../../../platform/backend/context.ts';
import { announce } from '../../../platform/backend/events.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import type { Services } from '../../../platform/backend/services.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { voidInvitations } from './invitationRows.ts';
import { setFailures } from './loginGuard.ts';
import type { UserRow } from './userRows.ts';
import { setRoles, userByLogin } from './users.ts';
import { voidCodes } from './verificationCodes.ts';

/** The `prepare` step of any call that brings a new password. */
export const hashPassword = (
  { services }: { services: Services },
  { password }: { password: string },
): Promise<string> => services.passwords.hash(password);

/** Reads comma-joined roles, and refuses any that is not among the allowed. */
export function checkedRoles(joined: string, allowed: RoleCode[], most = Infinity): RoleCode[] {
  const wanted = new Set(joined.split(',').map((code) => code.trim()));
  const codes = allowed.filter((code) => wanted.has(code));
  if (codes.length < wanted.size) throw invalidFields({ roleIds: '所选角色不在可授予的范围内' });
  if (codes.length > most) throw invalidFields({ roleIds: `最多选择${most}个角色` });
  return codes;
}

export const roleNames = (codes: readonly RoleCode[]): string =>
  codes.map((code) => namedRole(code).roleName).join('、');

export const aboutUser = (id: string) => ({ subject: 'user', subjectId: id }) as const;

export const OWN_ACCOUNT_PATH = '/PersonalaccountManage';

export type Person = Pick<UserRow, 'id' | 'realname'>;

/** Gives a user other roles, and lets the areas in which they hold work follow. */
export async function changeRoles(
  context: Context,
  user: Person,
  roles: RoleCode[],
): Promise<void> {
  await setRoles(context.db, user.id, roles);
  await announce(context, 'userAccessChanged', { user });
}

/** Corrects a user's name. They are told, unless they did it themselves. */
export async function renameUser(
  context: Context,
  { id, realname: formerName }: Person,
  realname: string,
): Promise<void> {
  if (realname === formerName) return;
  await updateRow(context.db, 'users', id, { realname, realnameKey: matchKey(realname) });
  await announce(context, 'userRenamed', { user: { id, realname }, formerName });
  context.log({ ...aboutUser(id), note: `${formerName} → ${realname}` });
  if (id !== context.user.id)
    await notify(context, [id], {
      title: '您的用户名称已修改',
      body: `${context.user.realname}将“${formerName}”改为“${realname}”`,
      link: OWN_ACCOUNT_PATH,
    });
}

export async function endSessions(db: Db, userId: string): Promise<void> {
  await db.deleteFrom('sessions').where('userId', '=', userId).execute();
}

/** Sets a password without the old one. Sessions, open codes, an invitation and a lock all end with it. */
export async function replacePassword(
  context: WorkContext,
  userId: string,
  password: Pick<UserRow, 'passwordHash' | 'mustChangePassword'>,
): Promise<void> {
  const { db, now } = context;
  await updateRow(db, 'users', userId, { ...password, passwordChangedAt: now.toISOString() });
  await endSessions(db, userId);
  await voidCodes(db, userId);
  await voidInvitations(db, [userId]);
  await setFailures(context, userId, 0);
}

export async function checkPhoneIsFree(db: Db, phone: string): Promise<void> {
  if (await userByLogin(db, phone)) throw invalidFields({ phone: '该手机号已被其他账号使用' });
}

/** An administrator's reset. The user must choose another password at the next sign-in. */
export async function resetPassword(
  context: Context,
  user: UserRow,
  { phone }: Pick<UserPasswordReset, 'phone'>,
  passwordHash: string,
): Promise<void> {
  const { db, log } = context;
  if (user.id === context.user.id) throw new Refusal('invalid', '请在“我的账号”中修改自己的密码');
  await replacePassword(context, user.id, { passwordHash, mustChangePassword: 1 });
  log({ ...aboutUser(user.id), note: user.realname });
  if (!phone || phone === user.phone) return;

  await checkPhoneIsFree(db, phone);
  // A user name that is the old number would keep that number's next owner from registering.
  const username = user.username === user.phone ? phone : user.username;
  await updateRow(db, 'users', user.id, { phone, username });
  log({ ...aboutUser(user.id), action: '更换手机号', note: user.realname });
}
