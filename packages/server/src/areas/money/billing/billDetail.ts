import {
  formatInstant,
  fromFen,
  type BillDetail,
  type TimelineEntry,
} from '@biopark/domain/internal';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { found, Refusal } from '../../../platform/backend/refusal.ts';
import { showAdjustment } from './adjustments.ts';
import { visibleBills } from './billQueries.ts';
import { whereToPay } from './payees.ts';
import { showBill } from './showBills.ts';

/** What a company is shown: what it was told. Drafts and the clerk's own notes stay with the park. */
const TOLD = new Set(['推送账单', '催缴提醒', '更正账单', '调整账单']);

/** All up to a change of company was told to another one. */
function toldOf(history: TimelineEntry[]): TimelineEntry[] {
  const moved = history.map(({ note }) => Boolean(note?.startsWith('企业：'))).lastIndexOf(true);
  return history.slice(moved + 1).filter(({ action }) => TOLD.has(action));
}

/** A company's messages outlive a bill, so it is told what became of one that it saw. */
async function explainWithdrawal({ db }: Context, billId: string): Promise<void> {
  const withdrawal = await db
    .selectFrom('billWithdrawals')
    .selectAll()
    .where('billId', '=', billId)
    .executeTakeFirst();
  if (!withdrawal) return;
  const { withdrawnAt, reason } = withdrawal;
  throw new Refusal(
    'notFound',
    `这张账单已于 ${formatInstant(withdrawnAt)} 由园区撤回，无需缴纳。${reason ? `原因：${reason}` : ''}`,
  );
}

export async function billDetail(context: Context, id: string): Promise<BillDetail> {
  const { db, onlyCompany } = context;
  const row = await visibleBills(context).select('id').where('id', '=', id).executeTakeFirst();
  if (!row && onlyCompany) await explainWithdrawal(context, id);
  found(row, '账单');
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
  const adjustments = await db
    .selectFrom('billAdjustments')
    .selectAll()
    .where('billId', '=', id)
    .$if(onlyCompany !== null, (query) => query.where('reversedAt', 'is', null))
    .orderBy('id')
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
      ...(entry.source === 'transfer' && { byCredit: true as const }),
      reversed: entry.reversedAt !== null,
    })),
    ...(adjustments.length > 0 && { adjustments: adjustments.map(showAdjustment) }),
    history: onlyCompany ? toldOf(history) : history,
    ...(onlyCompany && (await whereToPay(db, id))),
  };
}
