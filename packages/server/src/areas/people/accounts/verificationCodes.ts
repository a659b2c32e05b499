import { parkDate, SMS_RESEND_SECONDS, type Instant } from '@biopark/domain/internal';
import { inMinutes, type WorkContext } from '../../../platform/backend/context.ts';
import { digest } from '../../../platform/backend/digest.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { randomDigits } from '../../../platform/db/ids.ts';
import type { Db, Tables } from '../../../platform/db/store.ts';

const MAX_ATTEMPTS = 5;
const MAX_PER_DAY = 10;

/** A code serves one holder for one purpose. */
export type Binding = Pick<Tables['verificationCodes'], 'holder' | 'purpose'>;

const codeRow = (db: Db, binding: Binding) =>
  db
    .selectFrom('verificationCodes')
    .selectAll()
    .where((eb) => eb.and(binding))
    .executeTakeFirst();

/** Refuses until the time between two codes has passed. */
export function checkResendWait(now: Date, lastSentAt: Instant | undefined): void {
  if (!lastSentAt) return;
  const wait = Math.ceil(SMS_RESEND_SECONDS - (now.getTime() - Date.parse(lastSentAt)) / 1000);
  if (wait > 0) throw new Refusal('tooMany', `获取验证码过于频繁，请 ${wait} 秒后再试`);
}

/** Makes a six-digit code, if the holder may have another. Once kept, it replaces the one before. */
export async function draftCode(
  { db, now }: WorkContext,
  binding: Binding,
  validMinutes: number,
): Promise<{ code: string; keep(db: Db): Promise<unknown> }> {
  const last = await codeRow(db, binding);
  checkResendWait(now, last?.sentAt);
  const sentToday = last && parkDate(last.sentAt) === parkDate(now) ? last.sentToday + 1 : 1;
  if (sentToday > MAX_PER_DAY)
    throw new Refusal('tooMany', '今日获取验证码的次数已达上限，请明天再试');

  const code = randomDigits(6);
  const fresh = {
    codeHash: digest(binding.holder, code),
    attempts: 0,
    sentAt: now.toISOString(),
    sentToday,
    expiresAt: inMinutes(now, validMinutes),
  };
  return {
    code,
    keep: (within) =>
      within
        .insertInto('verificationCodes')
        .values({ ...binding, ...fresh })
        .onConflict((conflict) => conflict.columns(['holder', 'purpose']).doUpdateSet(fresh))
        .execute(),
  };
}

/** Makes a code that holds at once, for handing over in person. */
export async function issueCode(
  context: WorkContext,
  binding: Binding,
  validMinutes: number,
): Promise<string> {
  const { code, keep } = await draftCode(context, binding, validMinutes);
  await keep(context.db);
  return code;
}

export async function voidCodes(db: Db, holder: string): Promise<void> {
  await db
    .updateTable('verificationCodes')
    .set({ codeHash: null })
    .where('holder', '=', holder)
    .execute();
}

/** Uses the code up, or counts the attempt and says what is wrong. */
export async function spendCode(
  { db, now }: WorkContext,
  binding: Binding,
  code: string,
): Promise<string | null> {
  const row = await codeRow(db, binding);
  if (!row?.codeHash) return '请先获取验证码';
  if (row.expiresAt <= now.toISOString() || row.attempts >= MAX_ATTEMPTS)
    return '验证码已失效，请重新获取';
  const right = row.codeHash === digest(binding.holder, code);
  await db
    .updateTable('verificationCodes')
    .set(right ? { codeHash: null } : { attempts: row.attempts + 1 })
    .where((eb) => eb.and(binding))
    .execute();
  return right ? null : '验证码不正确';
}
