import { fromFen, type BillDetail, type TimelineEntry } from '@biopark/domain';
import { timelineOf } from '../backend/auditLog.ts';
import type { Context } from '../backend/context.ts';
import { visibleBill } from './billQueries.ts';
import { showBill } from './showBills.ts';
import type { BillRow } from './tables.ts';

/** What a company is shown: what it was told. Drafts and the clerk's own notes stay with the park. */
const TOLD = new Set(['推送账单', '催缴提醒', '更正账单']);

const toldOf = (history: TimelineEntry[], { pushedAt }: BillRow) =>
  history.filter(({ at, action }) => TOLD.has(action) && pushedAt !== null && at >= pushedAt);

export async function billDetail(context: Context, id: string): Promise<BillDetail> {
  const { db, onlyCompany } = context;
  const row = await visibleBill(context, id);
  const entries = await db
    .selectFrom('payments')
    .leftJoin('receipts', 'receipts.id', 'payments.receiptId')
    .selectAll('payments')
    .select(['receipts.receiptNo', 'receipts.method'])
    .where('billId', '=', id)
    // A reversed entry may be another company's money, booked here by mistake.
    .$if(onlyCompany !== null, (query) => query.where('payments.reversedAt', 'is', null))
    .orderBy('payments.id')
    .execute();
  const history = await timelineOf(db, 'bill', id);
  return {
    bill: await showBill(context, id),
    ledger: entries.map((entry) => ({
      id: entry.receiptId ?? entry.id,
      receiptNo: entry.receiptNo,
      amount: fromFen(entry.amount),
      paidOn: entry.paidOn,
      method: entry.method,
      reversed: entry.reversedAt !== null,
    })),
    history: onlyCompany ? toldOf(history, row) : history,
  };
}
