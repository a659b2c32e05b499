import { inMinutes, type WorkContext } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { insertRow } from '../../../platform/db/rows.ts';

export const FAILURES_BEFORE_CAPTCHA = 3;
const FAILURES_BEFORE_LOCK = 10;
/** Both how long failures are remembered and how long a lock lasts. */
const LOCK_MINUTES = 15;

/** The account's recent wrong passwords. Refuses while it is locked. */
export async function recentFailures(
  { db, now }: Pick<WorkContext, 'db' | 'now'>,
  account: string,
): Promise<number> {
  const row = await db
    .selectFrom('loginFailures')
    .selectAll()
    .where('account', '=', account)
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
  if (row && row.failures >= FAILURES_BEFORE_LOCK) {
    const minutes = Math.ceil((Date.parse(row.expiresAt) - now.getTime()) / 60_000);
    throw new Refusal('tooMany', `密码错误次数过多，账号已锁定，请 ${minutes} 分钟后再试`);
  }
  return row?.failures ?? 0;
}

export async function setFailures(
  { db, now }: WorkContext,
  account: string,
  failures: number,
): Promise<void> {
  await db
    .deleteFrom('loginFailures')
    .where((eb) => eb('account', '=', account).or('expiresAt', '<=', now.toISOString()))
    .execute();
  if (failures > 0)
    await insertRow(db, 'loginFailures', {
      account,
      failures,
      expiresAt: inMinutes(now, LOCK_MINUTES),
    });
}
