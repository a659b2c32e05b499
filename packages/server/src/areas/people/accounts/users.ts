import { matchKey, normalizeMobile, type RoleCode } from '@biopark/domain/internal';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';

export interface NewUser {
  username: string;
  realname: string;
  phone: string | null;
  passwordHash: string;
  roles: RoleCode[];
  companyId?: string;
  mustChangePassword?: boolean;
}

/** Makes any edit that read the user before now stale. */
export async function raiseVersion(db: Db, userId: string): Promise<void> {
  await db
    .updateTable('users')
    .set((eb) => ({ version: eb('version', '+', 1) }))
    .where('id', '=', userId)
    .execute();
}

export async function setRoles(db: Db, userId: string, roles: RoleCode[]): Promise<void> {
  await raiseVersion(db, userId);
  await db.deleteFrom('userRoles').where('userId', '=', userId).execute();
  await insertAll(
    db,
    'userRoles',
    roles.map((role) => ({ userId, role })),
  );
}

/** Gives their ids, in the same order. */
export async function createUsers(db: Db, now: Date, users: NewUser[]): Promise<string[]> {
  const at = now.toISOString();
  const identified = users.map((user) => ({ ...user, id: newId(now) }));
  await insertAll(
    db,
    'users',
    identified.map(({ roles: _roles, mustChangePassword, ...user }) => ({
      ...user,
      username: matchKey(user.username),
      realnameKey: matchKey(user.realname),
      mustChangePassword: mustChangePassword ? 1 : 0,
      passwordChangedAt: at,
      active: 1,
      createdAt: at,
    })),
  );
  await insertAll(
    db,
    'userRoles',
    identified.flatMap(({ id, roles }) => roles.map((role) => ({ userId: id, role }))),
  );
  return identified.map(({ id }) => id);
}

export async function createUser(db: Db, now: Date, user: NewUser): Promise<string> {
  const [id = ''] = await createUsers(db, now, [user]);
  return id;
}

/** Finds a user by name or by mobile number. */
export const userByLogin = (db: Db, login: string) =>
  db
    .selectFrom('users')
    .selectAll()
    .where((eb) => eb('username', '=', matchKey(login)).or('phone', '=', normalizeMobile(login)))
    .executeTakeFirst();
