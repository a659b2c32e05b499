import { isParkWide, permissionsOf, type Permission } from '@biopark/domain/internal';
import type { Db } from '../db/store.ts';
import type { Actor } from './context.ts';
import { digest } from './digest.ts';
import type { Access } from './handler.ts';
import { Refusal } from './refusal.ts';

/** No company has this id, so a company role without a company reaches nothing. */
export const NO_COMPANY = '-';

/** The one company over which the user holds a permission; null for all. */
export const scopeOf = (user: Actor, permission: Permission): string | null =>
  isParkWide(user.roles, permission) ? null : (user.companyId ?? NO_COMPANY);

export interface Caller {
  user: Actor;
  onlyCompany: string | null;
}

/** Read afresh for each request, so that a change of roles or company holds at once. */
async function actorOf(db: Db, token: string, now: Date): Promise<Actor | undefined> {
  const rows = await db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.userId')
    .leftJoin('userRoles', 'userRoles.userId', 'users.id')
    .leftJoin('companies', 'companies.id', 'users.companyId')
    .select([
      'users.id',
      'username',
      'realname',
      'phone',
      'companyId',
      'companies.name as companyName',
      'movedOutOn',
      'mustChangePassword',
      'tokenHash',
      'role',
    ])
    .where('tokenHash', '=', digest(token))
    .where('expiresAt', '>', now.toISOString())
    .where('active', '=', 1)
    .orderBy('role')
    .execute();
  if (!rows[0]) return undefined;
  const { role: _role, mustChangePassword, ...user } = rows[0];
  const roles = rows.flatMap(({ role }) => role ?? []);
  return {
    ...user,
    roles,
    permissions: permissionsOf(roles),
    mustChangePassword: mustChangePassword === 1,
  };
}

/** Finds the caller and refuses unless the access level lets them in. An unknown level is denied. */
export async function admit(
  db: Db,
  access: Exclude<Access, 'public'>,
  token: string | undefined,
  now: Date,
): Promise<Caller> {
  const user = token ? await actorOf(db, token, now) : undefined;
  if (!user) throw new Refusal('unauthenticated', '登录已过期，请重新登录');
  if (user.mustChangePassword && access !== 'session')
    throw new Refusal('forbidden', '请先修改密码', { passwordChangeRequired: true });
  if (access === 'session' || access === 'user')
    return { user, onlyCompany: user.companyId ?? NO_COMPANY };
  const held = [access].flat().filter((permission) => user.permissions.includes(permission));
  const widest = held.find((permission) => isParkWide(user.roles, permission)) ?? held[0];
  if (!widest) throw new Refusal('forbidden', '没有权限执行此操作');
  return { user, onlyCompany: scopeOf(user, widest) };
}
