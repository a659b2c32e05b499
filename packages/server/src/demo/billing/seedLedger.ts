import { addDays, addMonths, startOfMonth, startOfParkDay } from '@biopark/domain/internal';
import { billNotice, billRecipients, demandOf } from '../../areas/money/billing/billNotices.ts';
import { owing } from '../../areas/money/billing/billQueries.ts';
import { reversePayments, standingPayments } from '../../areas/money/billing/ledger.ts';
import type { Share } from '../../areas/money/billing/credit.ts';
import { storeReceipt } from '../../areas/money/billing/receipts.ts';
import type { BillRow } from '../../areas/money/billing/tables.ts';
import { updateRow } from '../../platform/db/rows.ts';
import { notify } from '../../platform/messages/notify.ts';
import type { DemoPark } from '../demoPark.ts';

const PAYING_COMPANIES = 14;
const OVERPAYMENT = 50_000;

const inFull = (bill: BillRow): Share => ({ bill, amount: bill.cost - bill.paid });

/** Recent receipts of every kind, and the notices of what the first two companies still owe. */
export async function seedLedger({ db, now, today, months, random, companies, users }: DemoPark) {
  if (months === 0) return;
  const author = { id: null, realname: users.get('finance')?.realname ?? '' };
  const latest = await db
    .selectFrom('bills')
    .selectAll()
    .where('family', 'in', ['wattage', 'ground', 'meetingRoom', 'device'])
    .where('periodStart', '>=', addMonths(startOfMonth(today), -1))
    .where(owing)
    .orderBy('id')
    .execute();
  const owedBy = (companyId: string) => latest.filter((bill) => bill.companyId === companyId);

  for (const [index, company] of companies.slice(2, 2 + PAYING_COMPANIES).entries()) {
    const [first, ...others] = owedBy(company.id).map(inFull);
    if (!first) continue;
    const paidOn = [addDays(startOfMonth(today), index), today].sort()[0] ?? today;
    const context = { db, now: new Date(startOfParkDay(paidOn)), author };
    const story = (['part', 'overpaid', 'refunded', 'reversed'] as const)[index - 1];
    const amount =
      story === 'part'
        ? Math.round(first.amount / 2)
        : first.amount + (story === 'overpaid' || story === 'refunded' ? OVERPAYMENT : 0);
    const facts = { paidOn, method: '银行转账', reference: random.digits(16) } as const;
    const { id } = await storeReceipt(
      context,
      { ...facts, kind: 'payment' },
      { company, shares: [{ ...first, amount }, ...others] },
    );
    if (story === 'refunded')
      await storeReceipt(
        context,
        { ...facts, kind: 'refund', reference: random.digits(16), note: '退还多缴的电费' },
        { company, shares: [{ ...first, amount: OVERPAYMENT }] },
      );
    if (story !== 'reversed') continue;
    await reversePayments(
      context,
      await standingPayments(db).selectAll().where('receiptId', '=', id).execute(),
    );
    await updateRow(db, 'receipts', id, {
      reversedAt: now.toISOString(),
      reversedBy: author.realname,
      reversalReason: '记错了企业',
    });
  }

  for (const [index, company] of companies.slice(0, 2).entries()) {
    const [bill] = owedBy(company.id);
    if (!bill?.pushedAt) continue;
    const pushed = new Date(bill.pushedAt);
    await notify(
      { db, now: pushed },
      await billRecipients(db, company.id),
      billNotice(bill, '待缴纳', demandOf(bill, pushed)),
    );
    if (index === 1)
      await db
        .updateTable('messages')
        .set({ readAt: now.toISOString() })
        .where('subjectId', '=', bill.id)
        .execute();
  }
}
