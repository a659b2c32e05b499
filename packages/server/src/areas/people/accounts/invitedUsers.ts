import type { WorkContext } from '../../../platform/backend/context.ts';
import { createUsers, type NewUser } from './users.ts';

/** The phone is also the user name. Without a company, the roles must be the staff's. */
export type InvitedUser = Pick<NewUser, 'realname' | 'roles' | 'companyId'> & { phone: string };

/**
 * Makes users who have no password, and so cannot sign in until they accept an invitation. The
 * caller has checked that the phones are free and the roles theirs to give. Gives the ids in order.
 * A user's invitation goes with their row, so undoing an import need not know of it.
 */
export async function createInvitedUsers(
  { db, now }: WorkContext,
  users: readonly InvitedUser[],
): Promise<string[]> {
  return createUsers(
    db,
    now,
    users.map(({ realname, phone, roles, companyId }) => ({
      username: phone,
      realname,
      phone,
      roles,
      companyId,
      passwordHash: '',
    })),
  );
}
