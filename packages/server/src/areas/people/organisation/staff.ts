import { roles, type RoleCode, type StaffMember } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { holdersOf, namedRoles, rolesOfEach } from '../accounts/userRows.ts';

const PARK_ROLES = (Object.keys(roles) as RoleCode[]).filter(
  (code) => roles[code].scope === 'park',
);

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
  people(db).where('users.active', '=', 1).where('users.id', 'in', holdersOf(db, PARK_ROLES));

export async function withRoles(
  db: Db,
  rows: Omit<StaffMember, 'roles'>[],
): Promise<StaffMember[]> {
  const heldBy = await rolesOfEach(db, rows);
  return rows.map((row) => ({ ...row, roles: namedRoles(heldBy(row.id)) }));
}

/** The active staff among some users. */
export const staffAmong = async (db: Db, ids: readonly string[]) =>
  ids.length === 0 ? [] : activeStaff(db).where('users.id', 'in', ids).execute();
