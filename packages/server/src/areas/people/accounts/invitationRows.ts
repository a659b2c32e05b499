import {
  ACTIVATION_PAGE,
  INVITATION_VALID_DAYS,
  type Instant,
  type InvitationState,
} from '@biopark/domain/internal';
import { inMinutes, type WorkContext } from '../../../platform/backend/context.ts';
import { randomHex } from '../../../platform/db/ids.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';

export type InvitationRow = Tables['userInvitations'];

const VALID_MINUTES = INVITATION_VALID_DAYS * 24 * 60;

export const expiryOf = (issuedAt: Date): Instant => inMinutes(issuedAt, VALID_MINUTES);

/** An invitation issued at or before this has expired. */
export const invitationCutoff = (now: Date): Instant => inMinutes(now, -VALID_MINUTES);

/** 128 bits in 32 characters, which is short enough for a variable of an Aliyun template. */
export const newInvitationToken = (): string => randomHex(16);

export const invitationLink = (appUrl: string, token: string): string =>
  `${appUrl.replace(/\/$/, '')}/${ACTIVATION_PAGE}#${token}`;

export async function voidInvitations(db: Db, userIds: readonly string[]): Promise<void> {
  if (userIds.length > 0)
    await db.deleteFrom('userInvitations').where('userId', 'in', userIds).execute();
}

/** A subquery of the users whose invitation works or is on its way. */
export const invitedUserIds = ({ db, now }: WorkContext) =>
  db
    .selectFrom('userInvitations')
    .select('userId')
    .where('state', '!=', 'textFailed')
    .where('issuedAt', '>', invitationCutoff(now));

/** Reads the invitations of a page of users, and gives a lookup by user id. */
export async function invitationStates(
  { db, now }: WorkContext,
  userIds: readonly string[],
): Promise<(id: string) => InvitationState> {
  const rows =
    userIds.length === 0
      ? []
      : await db.selectFrom('userInvitations').selectAll().where('userId', 'in', userIds).execute();
  return (id) => {
    const row = rows.find(({ userId }) => userId === id);
    if (!row) return 'none';
    if (row.issuedAt <= invitationCutoff(now)) return 'expired';
    return row.state === 'sending' ? 'queued' : row.state;
  };
}
