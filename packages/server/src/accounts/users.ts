import { matchKey, normalizeMobile, type RoleCode } from '@biopark/domain';
import { newId } from '../db/ids.ts';
import { insertAll } from '../db/queries.ts';
import type { Db } from '../db/store.ts';

export interface NewUser {
  username: string;
  realname: string;
  phone: string | null;
  passwordHash: string;
  roles: RoleCode[];
  companyId?: string;
  mustChangePassword?: boolean;
}

export async function setRoles(db: Db, userId: string, roles: RoleCode[]): Promise<void> {
  await db.deleteFrom('userRoles').where('userId', '=', userId).execute();
  await insertAll(
    db,
    'userRoles',
    roles.map((role) => ({ userId, role })),
  );
}

export async function createUser(
  db: Db,
  now: Date,
  { roles, mustChangePassword, ...user }: NewUser,
): Promise<string> {
  const id = newId(now);
  const at = now.toISOString();
  await db
    .insertInto('users')
    .values({
      ...user,
      id,
      username: matchKey(user.username),
      mustChangePassword: mustChangePassword ? 1 : 0,
      passwordChangedAt: at,
      active: 1,
      createdAt: at,
    })
    .execute();
  await setRoles(db, id, roles);
  return id;
}

/** Finds a user by name or by mobile number. */
export const userByLogin = (db: Db, login: string) =>
  db
    .selectFrom('users')
    .selectAll()
    .where((eb) => eb('username', '=', matchKey(login)).or('phone', '=', normalizeMobile(login)))
    .executeTakeFirst();
