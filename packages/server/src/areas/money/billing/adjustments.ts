import type { WorkContext } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow, revise, updateRow } from '../../../platform/db/rows.ts';
import { tellOfChange, yuan } from './billNotices.ts';
import { billById } from './billQueries.ts';
import { reckonBills, reversalBy } from './ledger.ts';
import type { AdjustmentRow, BillRow } from './tables.ts';

const nameOf = (amount: number) => (amount < 0 ? '减免' : '加收滞纳金');

async function follow(
  context: WorkContext,
  billId: string,
  action: string,
  note: string,
  tell: boolean,
) {
  const { db, log } = context;
  await reckonBills(db, [billId]);
  await revise(db, 'bills', billId, {});
  log({ subject: 'bill', subjectId: billId, action: '调整账单', note: `${action} ${note}` });
  if (tell)
    await tellOfChange(context, await billById(db, billId), '已调整', `${action} ${note}。`);
}

/**
 * Puts a waiver (negative fen) or a late fee on a bill, and tells a company that sees it. The step
 * that gives a `batchId` tells the company itself.
 */
export async function adjustBill(
  context: WorkContext,
  bill: BillRow,
  { amount, reason, batchId }: Pick<AdjustmentRow, 'amount' | 'reason'> & { batchId?: string },
): Promise<string> {
  const { db, now, author } = context;
  if (bill.cost + amount < 0)
    throw invalidFields({ amount: `减免不能超过账单的应收金额 ${yuan(bill.cost)}` });
  const id = newId(now);
  await insertRow(db, 'billAdjustments', {
    id,
    billId: bill.id,
    amount,
    reason,
    batchId: batchId ?? null,
    recordedBy: author.realname,
    createdAt: now.toISOString(),
  });
  await follow(
    context,
    bill.id,
    nameOf(amount),
    `${yuan(Math.abs(amount))}。原因：${reason}`,
    !batchId,
  );
  return id;
}

/** The line stays on the bill, marked with who took it back. */
export async function reverseAdjustment(
  context: WorkContext,
  { id, billId, amount, batchId }: AdjustmentRow,
  reason: string,
): Promise<void> {
  await updateRow(context.db, 'billAdjustments', id, reversalBy(context));
  await follow(
    context,
    billId,
    `撤销${nameOf(amount)}`,
    `${yuan(Math.abs(amount))}。原因：${reason}`,
    !batchId,
  );
}
