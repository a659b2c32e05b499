import { fromFen, monthName, parkDate, type NoticeTextState } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Chore } from '../../../platform/backend/area.ts';
import { inMinutes, type WorkContext } from '../../../platform/backend/context.ts';
import { isDemo } from '../../../platform/backend/parkSettings.ts';
import { newId } from '../../../platform/db/ids.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { allNotices } from './noticeQueries.ts';

/** In the last 24 hours. */
const MOST_PER_PHONE = 3;
const MOST_PER_ROUND = 100;
const SIDE_BY_SIDE = 20;
/** A send that has not reported by then died with its process. */
const LOST_AFTER_MINUTES = 10;

const financeFirst = sql`case role when 'companyFinance' then 0 when 'companySuperAdmin' then 1 else 2 end`;

/** A company gets one SMS, which goes to whoever is likeliest to pay. */
async function phoneOf(db: Db, userIds: string[]): Promise<string | null | undefined> {
  const user = await db
    .selectFrom('users')
    .innerJoin('userRoles', 'userRoles.userId', 'users.id')
    .select('phone')
    .where('users.id', 'in', ['', ...userIds])
    .where('phone', 'is not', null)
    .orderBy(financeFirst)
    .orderBy('users.id')
    .limit(1)
    .executeTakeFirst();
  return user?.phone;
}

/**
 * Leaves the texts to the next round of chores, so that issuing never waits for the provider. Demo
 * numbers are invented and may belong to somebody, so a demo sends none.
 */
export async function queueNoticeTexts(
  { db, now, services }: WorkContext,
  sendings: readonly { notice: { id: string }; userIds: string[] }[],
): Promise<void> {
  if (!services.sms?.sendNotice || (await isDemo(db))) return;
  const texts: { noticeId: string; phone: string }[] = [];
  for (const { notice, userIds } of sendings) {
    const phone = await phoneOf(db, userIds);
    if (phone) texts.push({ noticeId: notice.id, phone });
  }
  const timesTexted = new Map<string, number>();
  for (const batch of inBatches(texts)) {
    // One that still waits says all that a second would.
    await db
      .updateTable('noticeTexts')
      .set({ state: 'dropped' })
      .where('state', '=', 'queued')
      .where(
        'noticeId',
        'in',
        batch.map(({ noticeId }) => noticeId),
      )
      .execute();
    const recent = await db
      .selectFrom('noticeTexts')
      .select(['phone', sql<number>`count(*)`.as('times')])
      .where('state', 'in', ['queued', 'sending', 'sent', 'failed'])
      .where('changedAt', '>', inMinutes(now, -24 * 60))
      .where(
        'phone',
        'in',
        batch.map(({ phone }) => phone),
      )
      .groupBy('phone')
      .execute();
    for (const { phone, times } of recent) timesTexted.set(phone, times);
  }
  await insertAll(
    db,
    'noticeTexts',
    texts.map((text) => {
      const times = timesTexted.get(text.phone) ?? 0;
      timesTexted.set(text.phone, times + 1);
      const state: NoticeTextState = times < MOST_PER_PHONE ? 'queued' : 'limited';
      return { ...text, id: newId(now), state, changedAt: now.toISOString() };
    }),
  );
}

export const textNotices: Chore = {
  title: '发送缴费通知短信',
  async run({ db, now, services: { sms }, afterCommit, writeAfterwards }) {
    await db
      .updateTable('noticeTexts')
      .set({ state: 'failed' })
      .where('state', '=', 'sending')
      .where('changedAt', '<', inMinutes(now, -LOST_AFTER_MINUTES))
      .execute();
    const queued = await db
      .selectFrom('noticeTexts')
      .selectAll()
      .where('state', '=', 'queued')
      .orderBy('id')
      .limit(MOST_PER_ROUND)
      .execute();

    const today = parkDate(now);
    const deliveries: (() => Promise<unknown>)[] = [];
    for (const { id, noticeId, phone } of queued) {
      const notice = await allNotices(db).where('id', '=', noticeId).executeTakeFirstOrThrow();
      // It may have been paid or superseded while the text waited.
      const send = notice.remaining > 0 && !notice.followedBy && sms?.sendNotice;
      const state = send ? 'sending' : 'dropped';
      await updateRow(db, 'noticeTexts', id, { state, changedAt: now.toISOString() });
      if (!send) continue;
      const variables = {
        month: monthName(notice.month),
        amount: fromFen(notice.remaining),
        date: notice.dueDate && notice.dueDate > today ? notice.dueDate : today,
        code: notice.noticeNo,
      };
      deliveries.push(async () => {
        // The sender logs why it failed.
        const sent = await send({ phone, variables }).then(
          () => true,
          () => false,
        );
        await writeAfterwards(async (later) => {
          await updateRow(later.db, 'noticeTexts', id, { state: sent ? 'sent' : 'failed' });
          const note = `尾号 ${phone.slice(-4)}：${sent ? '已发送' : '发送失败'}`;
          later.log({ subject: 'paymentNotice', subjectId: noticeId, note });
        });
      });
    }
    afterCommit(async () => {
      for (let first = 0; first < deliveries.length; first += SIDE_BY_SIDE)
        await Promise.all(deliveries.slice(first, first + SIDE_BY_SIDE).map((send) => send()));
    });
  },
};
