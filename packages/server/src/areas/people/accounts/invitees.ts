import {
  isParkWide,
  MAX_MEMBER_ROLES,
  permissionsOf,
  staffRoleCodes,
} from '@biopark/domain/internal';
import { NO_COMPANY } from '../../../platform/backend/access.ts';
import type { Db } from '../../../platform/db/store.ts';
import { allUsers, holdersOf, rolesOf } from './userRows.ts';

/** Whose accounts somebody may hand over: the staff's, every company's, or one company's. */
export interface Reach {
  staff: boolean;
  companies: 'all' | 'none' | { id: string };
}

/** The users in reach who have no password and could use an invitation. */
export function invitees(db: Db, { staff, companies }: Reach) {
  const onStaff = holdersOf(db, staffRoleCodes());
  const inPark = db.selectFrom('companies').select('id').where('movedOutOn', 'is', null);
  const query = db
    .selectFrom('users')
    .where('users.passwordHash', '=', '')
    .where('users.active', '=', 1)
    .where('users.phone', 'is not', null)
    .where((eb) =>
      eb.or([
        ...(staff ? [eb('users.id', 'in', onStaff)] : []),
        ...(companies === 'none'
          ? []
          : [eb('users.companyId', 'in', inPark).and('users.id', 'not in', onStaff)]),
      ]),
    );
  if (typeof companies === 'string') return query;

  // Whoever holds a link can take the account, so it has no role that they could not grant.
  const withManyRoles = db
    .selectFrom('userRoles')
    .select('userId')
    .groupBy('userId')
    .having((eb) => eb.fn.countAll(), '>', MAX_MEMBER_ROLES);
  return query
    .where('users.companyId', '=', companies.id)
    .where('users.id', 'not in', holdersOf(db, ['companySuperAdmin']))
    .where('users.id', 'not in', withManyRoles);
}

/** An inviter's reach as it is now. Null is the command line. */
export async function reachOf(db: Db, inviterId: string | null): Promise<Reach> {
  if (inviterId === null) return { staff: true, companies: 'all' };
  const inviter = await allUsers(db)
    .where('id', '=', inviterId)
    .where('active', '=', 1)
    .executeTakeFirst();
  const held = inviter ? await rolesOf(db, inviterId) : [];
  const permissions = permissionsOf(held);
  const staff = permissions.includes('staff.manage');
  if (!permissions.includes('members.manage')) return { staff, companies: 'none' };
  return {
    staff,
    companies: isParkWide(held, 'members.manage')
      ? 'all'
      : { id: inviter?.companyId ?? NO_COMPANY },
  };
}
