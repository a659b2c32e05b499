import { inMinutes, type WorkContext } from '../../../platform/backend/context.ts';
import { digest } from '../../../platform/backend/digest.ts';
import { randomHex } from '../../../platform/db/ids.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import { demandChangeIfExpired } from './passwordAge.ts';

const SESSION_MINUTES = 12 * 60;
const REMEMBERED_MINUTES = 30 * 24 * 60;

/** Gives the token. Only its digest is stored, so a copy of the database signs nobody in. */
export async function openSession(
  context: WorkContext,
  userId: string,
  remember: boolean,
): Promise<string> {
  const { db, now } = context;
  await demandChangeIfExpired(context, userId);
  const token = randomHex(32);
  await db
    .deleteFrom('sessions')
    .where('userId', '=', userId)
    .where('expiresAt', '<', now.toISOString())
    .execute();
  await insertRow(db, 'sessions', {
    tokenHash: digest(token),
    userId,
    expiresAt: inMinutes(now, remember ? REMEMBERED_MINUTES : SESSION_MINUTES),
  });
  return token;
}
