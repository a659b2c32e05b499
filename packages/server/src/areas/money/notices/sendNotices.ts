import { monthName, parkDate, type CalendarDate } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { pathWith } from '../../../platform/messages/pathWith.ts';
import { yuan } from '../billing/billNotices.ts';
import { queueNoticeTexts } from './noticeTexts.ts';
import type { NoticeRow } from './tables.ts';

export interface Sending {
  notice: NoticeRow;
  userIds: string[];
  /** In fen: what its bills ask for now. */
  due: number;
  /** Completes the title 2026年3月缴费通知单…. */
  event?: string;
  /** Stands before the amount. */
  preface?: string;
}

function demandOf({ notice: { dueDate }, due }: Sending, today: CalendarDate): string {
  if (due === 0) return '已结清，无需缴款。';
  return `待缴 ${yuan(due)}，${dueDate && dueDate >= today ? `请于 ${dueDate} 前` : '请尽快'}缴纳。`;
}

/** One inbox message for each notice, and an SMS for each that asks for money. */
export async function sendNotices(context: WorkContext, sendings: readonly Sending[]) {
  for (const sending of sendings) {
    const { notice, userIds, event = '', preface = '' } = sending;
    await notify(context, userIds, {
      title: `${monthName(notice.month)}缴费通知单${event}`,
      body: `${notice.noticeNo}：${preface}${demandOf(sending, parkDate(context.now))}`,
      link: pathWith('/myBills', { view: 'notices', id: notice.id }),
      subject: 'paymentNotice',
      subjectId: notice.id,
    });
  }
  await queueNoticeTexts(
    context,
    sendings.filter(({ due }) => due > 0),
  );
}
