import type { CaptchaAnswer } from '@biopark/domain/internal';
import {
  inMinutes,
  type CallContext,
  type WorkContext,
} from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Tables } from '../../../platform/db/store.ts';
import { captchaRefusal } from './captcha.ts';
import { checkResendWait } from './verificationCodes.ts';

// Every limit here is for the last hour.

/** Aliyun's default for one number, whatever the purpose. */
const MOST_PER_PHONE = 5;
/**
 * `most` caps what strangers can add to the park's SMS bill. A whole park may share one address, so
 * an address is slowed by a captcha long before it is stopped, and it always leaves some for others.
 */
const FOR_ALL_VISITORS = { withoutCaptcha: 100, most: 300 };
const FOR_ONE_NETWORK = { withoutCaptcha: 20, most: 200 };

const recentTexts = ({ db, now }: WorkContext) =>
  db.selectFrom('sentTexts').where('sentAt', '>', inMinutes(now, -60));

/** Why a visitor may not have a code texted, if there is a reason. */
export async function visitorRefusal(
  context: CallContext,
  answer: Partial<CaptchaAnswer>,
): Promise<Refusal | undefined> {
  const all = await countOf(recentTexts(context).where('network', 'is not', null));
  const own = await countOf(recentTexts(context).where('network', '=', context.network));
  if (all >= FOR_ALL_VISITORS.most || own >= FOR_ONE_NETWORK.most)
    return new Refusal('tooMany', '短信服务繁忙，请稍后再试');
  const free = all < FOR_ALL_VISITORS.withoutCaptcha && own < FOR_ONE_NETWORK.withoutCaptcha;
  return free ? undefined : captchaRefusal(context, answer);
}

/** Counts a text before it is sent, so that requests side by side cannot pass a limit. Gives its id. */
export async function reserveText(
  context: WorkContext,
  text: Pick<Tables['sentTexts'], 'phone' | 'purpose' | 'network'>,
): Promise<string> {
  const { db, now } = context;
  await db.deleteFrom('sentTexts').where('sentAt', '<=', inMinutes(now, -60)).execute();
  const newestFirst = await recentTexts(context)
    .select(['purpose', 'sentAt'])
    .where('phone', '=', text.phone)
    .orderBy('sentAt', 'desc')
    .execute();
  checkResendWait(now, newestFirst.find(({ purpose }) => purpose === text.purpose)?.sentAt);
  const blocking = newestFirst[MOST_PER_PHONE - 1];
  if (blocking) {
    const minutes = Math.ceil(60 - (now.getTime() - Date.parse(blocking.sentAt)) / 60_000);
    throw new Refusal(
      'tooMany',
      `该手机号 1 小时内最多接收 ${MOST_PER_PHONE} 条验证码，请 ${minutes} 分钟后再试`,
    );
  }
  const id = newId(now);
  await insertRow(db, 'sentTexts', { ...text, id, sentAt: now.toISOString() });
  return id;
}
