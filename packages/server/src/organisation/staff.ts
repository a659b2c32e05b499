import { namedRole, roles, type RoleCode, type StaffMember } from '@biopark/domain';
import type { Db } from '../db/store.ts';

const ROLE_CODES = Object.keys(roles) as RoleCode[];
const PARK_ROLES = ROLE_CODES.filter((code) => roles[code].scope === 'park');

/** Any user, with their department if they have one. */
export const people = (db: Db) =>
  db
    .selectFrom('users')
    .leftJoin('departmentMembers', 'departmentMembers.userId', 'users.id')
    .leftJoin('departments', 'departments.id', 'departmentMembers.departmentId')
    .select(['users.id', 'users.realname', 'users.phone', 'departments.name as departmentName'])
    .orderBy('users.id');

/** Those who work for the park today. */
export const activeStaff = (db: Db) =>
  people(db)
    .where('users.active', '=', 1)
    .where(
      'users.id',
      'in',
      db.selectFrom('userRoles').select('userId').where('role', 'in', PARK_ROLES),
    );

export async function withRoles(
  db: Db,
  rows: Omit<StaffMember, 'roles'>[],
): Promise<StaffMember[]> {
  if (rows.length === 0) return [];
  const held = await db
    .selectFrom('userRoles')
    .selectAll()
    .where(
      'userId',
      'in',
      rows.map(({ id }) => id),
    )
    .execute();
  return rows.map((row) => ({
    ...row,
    roles: ROLE_CODES.filter((code) =>
      held.some(({ userId, role }) => userId === row.id && role === code),
    ).map(namedRole),
  }));
}

/** The active staff among some users. */
export const staffAmong = async (db: Db, ids: readonly string[]) =>
  ids.length === 0 ? [] : activeStaff(db).where('users.id', 'in', ids).execute();
