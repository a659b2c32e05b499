import {
  namedRole,
  roles,
  type Paging,
  type RoleCode,
  type UserAccountQuery,
  type WireList,
  type WireUserAccount,
} from '@biopark/domain/internal';
import type { Selectable } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { contains, countOf, rowsOfPage } from '../../../platform/db/queries.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';
import { invitationStates } from './invitationRows.ts';
import { expiryCutoff } from './passwordAge.ts';

export type UserRow = Selectable<Tables['users']>;

export const allUsers = (db: Db) => db.selectFrom('users').selectAll();

type UserQuery = ReturnType<typeof allUsers>;

/** A subquery for `where('id', 'in', …)`. */
export const holdersOf = (db: Db, codes: readonly RoleCode[]) =>
  db.selectFrom('userRoles').select('userId').where('role', 'in', codes);

/** Reads the roles of many users at once, and gives a lookup by user id. */
export async function rolesOfEach(
  db: Db,
  users: readonly { id: string }[],
): Promise<(id: string) => RoleCode[]> {
  const ids = users.map(({ id }) => id);
  if (ids.length === 0) return () => [];
  const held = await db.selectFrom('userRoles').selectAll().where('userId', 'in', ids).execute();
  return (id) => held.filter(({ userId }) => userId === id).map(({ role }) => role);
}

/** In the order of the role table. */
export const namedRoles = (held: readonly RoleCode[]) =>
  (Object.keys(roles) as RoleCode[]).filter((code) => held.includes(code)).map(namedRole);

async function toAccounts(context: WorkContext, users: UserRow[]): Promise<WireUserAccount[]> {
  const heldBy = await rolesOfEach(context.db, users);
  const invitationOf = await invitationStates(
    context,
    users.filter((user) => !user.passwordHash).map(({ id }) => id),
  );
  return users.map((user) => ({
    ...toAccount(user, heldBy(user.id)),
    ...(!user.passwordHash && { invitation: invitationOf(user.id) }),
  }));
}

export const toAccount = (user: UserRow, held: readonly RoleCode[]): WireUserAccount => ({
  userId: user.id,
  userName: user.realname,
  loginName: user.username,
  tel: user.phone,
  roles: namedRoles(held),
  companyId: user.companyId,
  whetherSuperAdmin: held.includes('companySuperAdmin') ? 1 : 0,
  active: user.active === 1,
  mustChangePassword: user.mustChangePassword === 1,
  createTime: user.createdAt,
  version: user.version,
});

export const rolesOf = async (db: Db, userId: string): Promise<RoleCode[]> =>
  (await db.selectFrom('userRoles').select('role').where('userId', '=', userId).execute()).map(
    ({ role }) => role,
  );

/** One page of some users, filtered: holders of the `leading` role first, then the newest. */
export async function listUsers(
  context: WorkContext,
  users: UserQuery,
  leading: RoleCode,
  { phone, realname, roleId, passwordState, ...paging }: UserAccountQuery & Paging,
): Promise<WireList<WireUserAccount>> {
  const { db } = context;
  const cutoff = await expiryCutoff(context);
  let query = users
    .orderBy((eb) => eb('id', 'in', holdersOf(db, [leading])), 'desc')
    .orderBy('id', 'desc');
  if (phone) query = query.where(contains('phone', phone));
  if (realname) query = query.where(contains('realnameKey', realname));
  if (roleId) query = query.where('id', 'in', holdersOf(db, [roleId as RoleCode]));
  if (passwordState === 'unset') query = query.where('passwordHash', '=', '');
  if (passwordState === 'due')
    query = query
      .where('passwordHash', '!=', '')
      .where((eb) => eb('mustChangePassword', '=', 1).or('passwordChangedAt', '<', cutoff));
  const rows = (await rowsOfPage(query, paging)).map((user): UserRow =>
    user.passwordHash && user.passwordChangedAt < cutoff
      ? { ...user, mustChangePassword: 1 }
      : user,
  );
  return { list: await toAccounts(context, rows), total: await countOf(query) };
}
