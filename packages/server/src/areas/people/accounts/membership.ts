import { matchKey, type Company, type RoleCode } from '@biopark/domain/internal';
import { inMinutes, type Context } from '../../../platform/backend/context.ts';
import { announce } from '../../../platform/backend/events.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { randomHex } from '../../../platform/db/ids.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { notify } from '../../../platform/messages/notify.ts';
import {
  aboutUser,
  changeRoles,
  endSessions,
  OWN_ACCOUNT_PATH,
  roleNames,
  type Person,
} from './userChanges.ts';
import { allUsers, holdersOf, rolesOf, type UserRow } from './userRows.ts';
import { setRoles } from './users.ts';

const INVITATION_DAYS = 14;
const DELETED_NAME = '已删除用户';

/** Whether the user is registered, but in no company and not on the park's staff. */
export const isUnattached = async (db: Db, userId: string): Promise<boolean> =>
  (await rolesOf(db, userId)).includes('unattached');

export const superAdminsOf = (db: Db, companyId: string): Promise<UserRow[]> =>
  allUsers(db)
    .where('companyId', '=', companyId)
    .where('id', 'in', holdersOf(db, ['companySuperAdmin']))
    .execute();

/** Puts an unattached user in a company, which ends their other invitations and open requests. */
export async function joinCompany(
  context: Context,
  user: Person,
  companyId: string,
  roles: RoleCode[],
): Promise<void> {
  const { db } = context;
  const userId = user.id;
  await updateRow(db, 'users', userId, { companyId });
  await changeRoles(context, user, roles);
  await db.deleteFrom('invitations').where('userId', '=', userId).execute();
  await db
    .deleteFrom('registrations')
    .where('userId', '=', userId)
    .where('reviewState', '=', 0)
    .execute();
}

/**
 * Offers a place to somebody who has an account. They must agree, since a company's administrators
 * can reset its users' passwords.
 */
export async function invite(
  context: Context,
  user: UserRow,
  company: Company,
  roles: RoleCode[],
): Promise<void> {
  const { db, now } = context;
  if (user.companyId === company.id) throw invalidFields({ phone: '该手机号已是本企业的用户' });
  if (!(await isUnattached(db, user.id)))
    throw invalidFields({ phone: '该手机号已被其他账号使用，须先从原单位解绑' });
  const offer = {
    roleIds: roles.join(),
    invitedBy: context.user.id,
    expiresAt: inMinutes(now, INVITATION_DAYS * 24 * 60),
  };
  await db
    .insertInto('invitations')
    .values({ userId: user.id, companyId: company.id, ...offer })
    .onConflict((conflict) => conflict.columns(['userId', 'companyId']).doUpdateSet(offer))
    .execute();
  await notify(context, [user.id], {
    title: '企业邀请您加入',
    body: `${company.name}邀请您担任${roleNames(roles)}，${INVITATION_DAYS} 天内有效`,
    link: OWN_ACCOUNT_PATH,
  });
  context.log({ ...aboutUser(user.id), action: '邀请加入企业', note: company.name });
}

type Leaver = Pick<UserRow, 'id' | 'realname' | 'phone'>;

/** The user leaves the company and keeps the login. */
export async function leaveCompany(
  context: Context,
  user: Leaver,
  companyId: string,
): Promise<void> {
  await updateRow(context.db, 'users', user.id, { companyId: null });
  await setRoles(context.db, user.id, ['unattached']);
  await announce(context, 'userLeftCompany', { user, companyId });
  await announce(context, 'userAccessChanged', { user });
}

/** Makes a user leave the company, signs them out and tells them. */
export async function unbindUser(context: Context, user: Leaver, companyId: string): Promise<void> {
  await leaveCompany(context, user, companyId);
  await endSessions(context.db, user.id);
  await notify(context, [user.id], {
    title: '您已与企业解绑',
    body: '账号仍可登录，也可以申请加入其他企业',
    link: OWN_ACCOUNT_PATH,
  });
}

/** The row stays, because records point at it, but it names nobody and frees the phone. */
export async function deleteUser(context: Context, user: UserRow): Promise<void> {
  const { db } = context;
  const { id, companyId } = user;
  await updateRow(db, 'users', id, {
    username: `deleted-${randomHex(16)}`,
    realname: DELETED_NAME,
    realnameKey: matchKey(DELETED_NAME),
    phone: null,
    passwordHash: '',
    active: 0,
    companyId: null,
  });
  await setRoles(db, id, []);
  await endSessions(db, id);
  if (companyId) await announce(context, 'userLeftCompany', { user, companyId });
  await announce(context, 'userAccessChanged', { user });
}

/** Makes a member the super administrator. Whoever was that becomes an ordinary administrator. */
export async function transferSuperAdmin(
  context: Context,
  heir: UserRow,
  company: Company,
): Promise<void> {
  const { db, user, onlyCompany } = context;
  const formers = await superAdminsOf(db, company.id);
  const formerIds = formers.map(({ id }) => id);
  if (onlyCompany && !formerIds.includes(user.id))
    throw new Refusal('invalid', '只有企业超级管理员或平台管理员可以转让');
  if (formerIds.includes(heir.id)) throw new Refusal('conflict', '该用户已是企业超级管理员');
  for (const former of formers) await changeRoles(context, former, ['companyAdmin']);
  await changeRoles(context, heir, ['companySuperAdmin']);
  const note = `${company.name}的超级管理员现为${heir.realname}`;
  await notify(context, [heir.id, ...formerIds], {
    title: '企业超级管理员已变更',
    body: note,
    link: '/PersonalAccount',
  });
  context.log({ ...aboutUser(heir.id), note });
}
