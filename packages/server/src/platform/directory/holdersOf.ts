import { isParkWide, roles, type Permission, type RoleCode } from '@biopark/domain/internal';
import type { Db } from '../db/store.ts';

/** The active users whose role grants a permission over the whole park, oldest account first. */
export const holdersOf = (db: Db, permission: Permission) =>
  db
    .selectFrom('users')
    .select(['users.id', 'users.realname'])
    .where('users.active', '=', 1)
    .where(
      'users.id',
      'in',
      db
        .selectFrom('userRoles')
        .select('userId')
        .where(
          'role',
          'in',
          (Object.keys(roles) as RoleCode[]).filter((code) => isParkWide([code], permission)),
        ),
    )
    .orderBy('users.id');
