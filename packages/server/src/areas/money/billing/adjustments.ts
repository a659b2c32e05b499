import { fromFen, parkDate, type BillAdjustment } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { insertRow, revise, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { tellOfChange, yuan } from './billNotices.ts';
import { billById, seenByCompany } from './billQueries.ts';
import { reckonBills, reversalBy, type LedgerContext } from './ledger.ts';
import type { AdjustmentRow, BillRow } from './tables.ts';

export const showAdjustment = (row: AdjustmentRow): BillAdjustment => ({
  id: row.id,
  amount: fromFen(row.amount),
  reason: row.reason,
  madeOn: parkDate(row.createdAt),
  recordedBy: row.recordedBy,
  reversed: row.reversedAt !== null,
  ...(row.batchId !== null && { bySettlement: true as const }),
});

export const standingAdjustments = (db: Db) =>
  db.selectFrom('billAdjustments').where('billAdjustments.reversedAt', 'is', null);

/** An adjustment was granted to one company, and on an amount that covers it. `original` is in fen. */
export async function refuseEditOfAdjusted(
  db: Db,
  { id }: BillRow,
  { moves, original }: { moves: boolean; original: number },
): Promise<void> {
  const lines = await standingAdjustments(db).select('amount').where('billId', '=', id).execute();
  if (moves && lines.length > 0)
    throw invalidFields({ company: '已有减免或滞纳金的账单不能更换企业，请先在账单明细中撤销' });
  const waived = lines.reduce((sum, { amount }) => sum - amount, 0);
  if (original < waived)
    throw invalidFields({
      cost: `这张账单已减免 ${yuan(waived)}，金额不能低于此数，请先在账单明细中撤销减免`,
    });
}

/** Without history or message, for bills that come with their adjustments. */
export async function storeAdjustments(
  { db, now, author }: LedgerContext,
  lines: readonly Pick<AdjustmentRow, 'billId' | 'amount' | 'reason'>[],
): Promise<void> {
  const made = { recordedBy: author.realname, createdAt: now.toISOString() };
  await insertAll(
    db,
    'billAdjustments',
    lines.map((line) => ({ ...line, ...made, id: newId(now) })),
  );
  await reckonBills(
    db,
    lines.map(({ billId }) => billId),
  );
}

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
  const bill = await billById(db, billId);
  // The company's view of the history goes by the action, and holds nothing of a draft.
  log({
    subject: 'bill',
    subjectId: billId,
    action: seenByCompany(bill) ? '调整账单' : '调整未推送的账单',
    note: `${action} ${note}`,
  });
  if (tell) await tellOfChange(context, bill, '已调整', `${action} ${note}。`);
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
