import type { LeaseSettlementUndo } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { revise, updateRow } from '../../../platform/db/rows.ts';
import { reverseAdjustment, standingAdjustments } from '../billing/adjustments.ts';
import { billById } from '../billing/billQueries.ts';
import { makeCreditGood, reverseMoves, standingMoves } from '../billing/credit.ts';
import {
  hasManualPayment,
  reversalBy,
  reversePayments,
  standingPayments,
} from '../billing/ledger.ts';
import { tellTenant } from '../contracts/tellTenant.ts';
import { settlementById } from './queries.ts';

/** Gives the bills that the refund was taken from. */
async function reverseRefund(context: WorkContext, id: string, reason: string): Promise<string[]> {
  const { db, log } = context;
  const payments = await standingPayments(db).selectAll().where('receiptId', '=', id).execute();
  await reversePayments(context, payments);
  await reverseMoves(
    context,
    await standingMoves(db).selectAll().where('receiptId', '=', id).execute(),
  );
  await updateRow(db, 'receipts', id, { ...reversalBy(context), reversalReason: reason });
  log({ subject: 'receipt', subjectId: id, action: '冲销退款', note: reason });
  return payments.map(({ billId }) => billId);
}

/** Without a message of its own, as the company hears of the whole once. */
async function withdrawKept({ db, now }: WorkContext, id: string): Promise<void> {
  const { billNo } = await billById(db, id);
  if (await hasManualPayment(db, id))
    throw new Refusal('conflict', `扣款账单 ${billNo} 另有收款，请先冲销再撤销结算`);
  await revise(db, 'bills', id, { deletedAt: now.toISOString() });
}

/** Takes back all that a settlement booked. Bills that it pushed stay in the company's sight. */
export async function undoSettlement(
  context: WorkContext,
  { id, reason }: LeaseSettlementUndo,
): Promise<void> {
  const { db, now, author, log } = context;
  const settlement = await settlementById(db, id);
  const { settlementNo, contractId, contractNo, companyId, receiptId, keptBillId } = settlement;
  if (settlement.undoneAt)
    throw new Refusal('conflict', `这张结算单已由${settlement.undoneBy}撤销`);
  const event = `撤销退租结算 ${settlementNo}`;
  const note = `${event}。原因：${reason}`;

  const refunded = receiptId ? await reverseRefund(context, receiptId, note) : [];
  const moved = await reverseMoves(
    context,
    await standingMoves(db).selectAll().where('batchId', '=', id).execute(),
  );
  if (keptBillId) await withdrawKept(context, keptBillId);
  for (const waiver of await standingAdjustments(db)
    .selectAll()
    .where('batchId', '=', id)
    .execute())
    await reverseAdjustment(context, waiver, event);
  const reopened = await makeCreditGood(context, companyId);
  for (const subjectId of new Set([...refunded, ...moved, ...reopened]))
    log({ subject: 'bill', subjectId, action: '撤销退租结算', note });

  await updateRow(db, 'leaseSettlements', id, {
    undoneAt: now.toISOString(),
    undoneBy: author.realname,
    undoReason: reason,
  });
  log({ subject: 'contract', subjectId: contractId, action: '撤销退租结算', note });
  await tellTenant(
    context,
    { id: contractId, contractNo, companyId },
    '退租结算已撤销',
    `结算单 ${settlementNo} ${receiptId ? `及退款单 ${settlement.receiptNo} ` : ''}作废，押金和账单恢复到结算前。原因：${reason}`,
  );
}
