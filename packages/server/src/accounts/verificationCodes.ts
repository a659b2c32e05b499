import { parkDate, SMS_RESEND_SECONDS } from '@biopark/domain';
import { inMinutes, type WorkContext } from '../backend/context.ts';
import { digest } from '../backend/digest.ts';
import { Refusal } from '../backend/refusal.ts';
import { randomDigits } from '../db/ids.ts';
import type { Db, Tables } from '../db/store.ts';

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

/** Makes a six-digit code, which replaces the one before. */
export async function issueCode(
  { db, now }: WorkContext,
  binding: Binding,
  validMinutes: number,
): Promise<string> {
  const last = await codeRow(db, binding);
  const wait = last
    ? Math.ceil(SMS_RESEND_SECONDS - (now.getTime() - Date.parse(last.sentAt)) / 1000)
    : 0;
  if (wait > 0) throw new Refusal('tooMany', `获取验证码过于频繁，请 ${wait} 秒后再试`);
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
  await db
    .insertInto('verificationCodes')
    .values({ ...binding, ...fresh })
    .onConflict((conflict) => conflict.columns(['holder', 'purpose']).doUpdateSet(fresh))
    .execute();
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
