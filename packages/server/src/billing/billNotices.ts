import { billFamilies, fromFen, groupDigits, overdueDaysOf, parkDate } from '@biopark/domain';
import type { WorkContext } from '../backend/context.ts';
import type { Db } from '../db/store.ts';
import { companyContacts, notify, type Notice } from '../workbench/notify.ts';
import { nameBill } from './billRows.ts';
import type { BillRow } from './tables.ts';

export const billRecipients = (db: Db, companyId: string): Promise<string[]> =>
  companyContacts(db, companyId, ['companyFinance']);

export const yuan = (fen: number): string => `${groupDigits(fromFen(fen))} 元`;

/** What the company is asked for now. */
export function demandOf(bill: BillRow, now: Date): string {
  const { cost, paid, payDate } = bill;
  if (paid >= cost) return paid > cost ? `应退还 ${yuan(paid - cost)}。` : '已结清。';
  const overdue = overdueDaysOf(bill, parkDate(now));
  const when = overdue > 0 ? `，已逾期 ${overdue} 天` : payDate ? `，请于 ${payDate} 前缴纳` : '';
  return `待缴 ${yuan(cost - paid)}${when}。`;
}

/** `event` completes a title such as 水费账单…. */
export const billNotice = (bill: BillRow, event: string, text: string): Notice => ({
  title: `${billFamilies[bill.family].label}账单${event}`,
  body: `${nameBill(bill)}：${text}`,
  link: `/myBills?id=${bill.id}`,
  subject: 'bill',
  subjectId: bill.id,
});

/** Tells the company of a change to a bill that it has been sent. */
export async function tellOfChange(
  context: WorkContext,
  bill: BillRow,
  event: string,
  text: string,
): Promise<void> {
  const { db, now } = context;
  if (!bill.pushedAt) return;
  await notify(
    context,
    await billRecipients(db, bill.companyId),
    billNotice(bill, event, text + demandOf(bill, now)),
  );
  await db
    .updateTable('bills')
    .set({ notifiedAt: now.toISOString() })
    .where('id', '=', bill.id)
    .execute();
}

/** Tells the company that a bill that it has been sent is no longer its to pay. */
export async function tellOfWithdrawal(context: WorkContext, bill: BillRow): Promise<void> {
  if (!bill.pushedAt) return;
  const { title, body } = billNotice(
    bill,
    '已撤回',
    `${yuan(bill.cost)}的账单已由园区撤回，无需缴纳。`,
  );
  await notify(context, await billRecipients(context.db, bill.companyId), {
    title,
    body,
    link: '/myBills',
  });
}
