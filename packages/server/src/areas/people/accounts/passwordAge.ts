import type { Instant } from '@biopark/domain/internal';
import { inMinutes, type WorkContext } from '../../../platform/backend/context.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';

/** 0 where passwords never expire. */
export const maxPasswordDays = async (db: Db): Promise<number> =>
  (await db.selectFrom('passwordPolicy').select('maxDays').executeTakeFirst())?.maxDays ?? 0;

export async function setMaxPasswordDays(db: Db, maxDays: number): Promise<void> {
  await db.deleteFrom('passwordPolicy').execute();
  await insertRow(db, 'passwordPolicy', { maxDays });
}

/** A password set before this has expired. Without a limit it is the empty text, which nothing precedes. */
export async function expiryCutoff({ db, now }: WorkContext): Promise<Instant> {
  const days = await maxPasswordDays(db);
  return days > 0 ? inMinutes(now, -days * 24 * 60) : '';
}

/** Done at sign-in, so that an expiry never interrupts somebody's work. */
export async function demandChangeIfExpired(context: WorkContext, userId: string): Promise<void> {
  await context.db
    .updateTable('users')
    .set({ mustChangePassword: 1 })
    .where('id', '=', userId)
    .where('passwordChangedAt', '<', await expiryCutoff(context))
    .execute();
}
