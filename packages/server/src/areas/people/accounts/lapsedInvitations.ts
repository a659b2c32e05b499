import type { FollowUp } from '../../../platform/backend/events.ts';
import type { Db } from '../../../platform/db/store.ts';
import { voidInvitations, type InvitationRow } from './invitationRows.ts';
import { invitees, reachOf } from './invitees.ts';

/**
 * The users among these whose invitation its maker could not make today, or whose phone is another.
 * So a link dies when its account gains rights or its maker loses them.
 */
export async function lapsedAmong(db: Db, rows: readonly InvitationRow[]): Promise<string[]> {
  const lapsed: string[] = [];
  for (const inviterId of new Set(rows.map(({ invitedBy }) => invitedBy))) {
    const theirs = rows
      .filter(({ invitedBy }) => invitedBy === inviterId)
      .map(({ userId }) => userId);
    const holding = await invitees(db, await reachOf(db, inviterId))
      .innerJoin('userInvitations', 'userInvitations.userId', 'users.id')
      .select('users.id')
      .whereRef('userInvitations.phone', '=', 'users.phone')
      .where('users.id', 'in', theirs)
      .execute();
    const holders = new Set(holding.map(({ id }) => id));
    lapsed.push(...theirs.filter((id) => !holders.has(id)));
  }
  return lapsed;
}

/** Voids them for good, so that enabling a user or giving back a role revives no link. */
export async function voidLapsedOf(db: Db, userId: string): Promise<FollowUp[]> {
  const rows = await db
    .selectFrom('userInvitations')
    .selectAll()
    .where((eb) => eb('userId', '=', userId).or('invitedBy', '=', userId))
    .execute();
  const lapsed = await lapsedAmong(db, rows);
  return lapsed.length === 0 ? [] : [{ apply: () => voidInvitations(db, lapsed) }];
}

export const voidAllOfCompany = (db: Db, companyId: string): FollowUp => ({
  apply: () =>
    db
      .deleteFrom('userInvitations')
      .where('userId', 'in', db.selectFrom('users').select('id').where('companyId', '=', companyId))
      .execute(),
});
