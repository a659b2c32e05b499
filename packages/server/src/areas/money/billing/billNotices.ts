import { billFamilies, fromFen, inYuan, overdueDaysOf, parkDate } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyContacts, notify, type Notice } from '../../../platform/messages/notify.ts';
import { seenByCompany } from './billQueries.ts';
import { nameBill } from './billRows.ts';
import type { BillRow } from './tables.ts';

export const billRecipients = (db: Db, companyId: string): Promise<string[]> =>
  companyContacts(db, companyId, ['companyFinance']);

export const yuan = (fen: number): string => inYuan(fromFen(fen));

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

/** Tells the company of a change to a bill that it sees, or saw as `before`. */
export async function tellOfChange(
  context: WorkContext,
  bill: BillRow,
  event: string,
  text: string,
  before = bill,
): Promise<void> {
  const { db, now } = context;
  if (!seenByCompany(before)) return;
  await notify(
    context,
    await billRecipients(db, bill.companyId),
    seenByCompany(bill)
      ? billNotice(bill, event, text + demandOf(bill, now))
      : { ...billNotice(bill, event, text), link: '/myBills' },
  );
  if (!bill.pushedAt) return;
  await updateRow(db, 'bills', bill.id, { notifiedAt: now.toISOString() });
}

/** Tells the company that a bill that it sees is no longer its to pay, and keeps when and why. */
export async function tellOfWithdrawal(
  context: WorkContext,
  bill: BillRow,
  reason = '园区核对后取消了这张账单',
): Promise<void> {
  const { db, now } = context;
  if (!seenByCompany(bill)) return;
  const withdrawal = { withdrawnAt: now.toISOString(), reason };
  await db
    .insertInto('billWithdrawals')
    .values({ billId: bill.id, companyId: bill.companyId, ...withdrawal })
    .onConflict((conflict) => conflict.columns(['billId', 'companyId']).doUpdateSet(withdrawal))
    .execute();
  const { title, body } = billNotice(
    bill,
    '已撤回',
    `${yuan(bill.cost)}的账单已由园区撤回，无需缴纳。原因：${reason}`,
  );
  await notify(context, await billRecipients(db, bill.companyId), {
    title,
    body,
    link: '/myBills',
  });
}

const LISTED_BILLS = 5;

/** One message for a payment, refund or reversal, with what each of its bills asks for afterwards. */
export async function tellOfMoney(
  context: WorkContext,
  companyId: string,
  billIds: string[],
  title: string,
  text: string,
): Promise<void> {
  const { db, now } = context;
  const bills = await db
    .selectFrom('bills')
    .selectAll()
    .where('id', 'in', ['', ...billIds])
    .orderBy('id')
    .execute();
  const [first] = bills;
  const lines = bills
    .slice(0, LISTED_BILLS)
    .map((bill) => nameBill(bill) + (seenByCompany(bill) ? `：${demandOf(bill, now)}` : '。'));
  const more = bills.length > LISTED_BILLS ? `另有 ${bills.length - LISTED_BILLS} 张账单。` : '';
  await notify(context, await billRecipients(db, companyId), {
    title,
    body: text + lines.join('') + more,
    link:
      first && bills.length === 1 && seenByCompany(first) ? `/myBills?id=${first.id}` : '/myBills',
  });
}
