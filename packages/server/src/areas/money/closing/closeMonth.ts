import {
  groupDigits,
  parkDate,
  type MonthClosing,
  type MonthFigures,
  type MonthQuery,
  type MonthReopening,
  type MonthReport,
  type UnfinishedWork,
} from '@biopark/domain/internal';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { digest } from '../../../platform/backend/digest.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { bookOf, discardBook, storeBook, type Book } from './books.ts';
import { tablesOf, totalOf } from './figures.ts';
import { closedMonths, monthInHand, monthsOnOffer, obstacleOf, stateOf } from './months.ts';
import { unfinishedIn } from './unfinished.ts';

const stampOf = (month: string, book: Book, unfinished: UnfinishedWork[]) =>
  digest(month, JSON.stringify(book), JSON.stringify(unfinished));

const inShort = ({ billed, received, closing }: MonthFigures) =>
  `应收 ${groupDigits(billed)} 元，实收 ${groupDigits(received)} 元，期末余额 ${groupDigits(closing)} 元`;

export async function reportOf(context: WorkContext, query: MonthQuery): Promise<MonthReport> {
  const { db, now } = context;
  const [closed, today] = [await closedMonths(db), parkDate(now)];
  const month = query.month || monthInHand(closed, today);
  const state = stateOf(month, closed);
  const row = closed.find((other) => other.month === month);
  const book = await bookOf(context, month, closed);
  const unfinished = state === 'open' ? await unfinishedIn(context, month) : [];
  return {
    month,
    state,
    closed: row ? { at: row.closedAt, by: row.closedBy } : null,
    obstacle: obstacleOf(month, closed, today),
    stamp: row?.stamp ?? stampOf(month, book, unfinished),
    months: monthsOnOffer(closed, today),
    unfinished,
    total: totalOf(book),
    ...tablesOf(book),
    history: await timelineOf(db, 'closedMonth', month),
  };
}

/** Without a `stamp`, whatever the figures now are. */
export async function closeMonth(
  context: WorkContext,
  { month, stamp }: Pick<MonthClosing, 'month'> & Partial<MonthClosing>,
): Promise<void> {
  const { db, now, author, log } = context;
  const closed = await closedMonths(db);
  const already = closed.find((other) => other.month === month);
  if (already) throw new Refusal('conflict', `${month} 已由${already.closedBy}结账`);
  const obstacle = obstacleOf(month, closed, parkDate(now));
  if (obstacle) throw new Refusal('conflict', obstacle);

  const book = await bookOf(context, month, closed);
  const unfinished = await unfinishedIn(context, month);
  if (stamp !== undefined && stamp !== stampOf(month, book, unfinished))
    throw new Refusal('conflict', `${month} 的数据刚有变化，本次未结账，请核对最新数据后再结账`);
  const row = {
    month,
    stamp: newId(now),
    closedAt: now.toISOString(),
    closedBy: author.realname,
    closerId: author.id,
  };
  await storeBook(db, row, book, closed.length === 0);
  const left = unfinished.map(({ message }) => message).join('；');
  log({
    subject: 'closedMonth',
    subjectId: month,
    action: '结账',
    note: inShort(totalOf(book)) + (left && `。结账时未完成：${left}`),
  });
}

/** The stored figures go. The history keeps their totals, in the entry of the closing. */
export async function reopenMonth(
  context: WorkContext,
  { month, stamp, reason }: MonthReopening,
): Promise<void> {
  const { db, now, author, log } = context;
  const closed = await closedMonths(db);
  const row = closed.find((other) => other.month === month);
  if (!row) throw new Refusal('conflict', `${month} 尚未结账，或已被反结账`);
  const obstacle = obstacleOf(month, closed, parkDate(now));
  if (obstacle) throw new Refusal('conflict', obstacle);
  if (stamp !== row.stamp)
    throw new Refusal('conflict', `${month} 已由${row.closedBy}重新结账，请核对后再反结账`);

  await discardBook(db, month);
  log({ subject: 'closedMonth', subjectId: month, action: '反结账', note: `原因：${reason}` });
  // Whoever closed it may have handed its report on.
  if (row.closerId && row.closerId !== author.id)
    await notify(context, [row.closerId], {
      title: `${month} 已反结账`,
      body: `${author.realname}已反结账，此前导出的该月报表可能不再准确。原因：${reason}`,
      link: `/closing?month=${month}`,
    });
}
