import {
  ledgerReversalProblem,
  receiptKindLabels,
  type ReceiptReversal,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { announce } from '../../../platform/backend/events.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { tellOfMoney, yuan } from './billNotices.ts';
import { visibleBill } from './billQueries.ts';
import { creditOf, makeCreditGood, reverseMoves } from './credit.ts';
import { reversalBy, reversePayments } from './ledger.ts';

/** Takes back a whole receipt, a payment that was imported with its bill, or a transfer of credit. */
export async function reverseReceipt(
  context: Context,
  { id, reason }: ReceiptReversal,
): Promise<void> {
  const { db, log } = context;
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .where((eb) => eb('receiptId', '=', id).or(eb('id', '=', id).and('receiptId', 'is', null)))
    .execute();
  const moves = await db
    .selectFrom('creditMoves')
    .selectAll()
    .where((eb) => eb('receiptId', '=', id).or('paymentId', '=', id))
    .execute();
  const [first] = [...payments, ...moves];
  if (!first) throw new Refusal('notFound', '收款记录不存在');
  if (first.reversedAt) throw new Refusal('conflict', `这笔记录已由${first.reversedBy}冲销`);
  const settlement = await db
    .selectFrom('leaseSettlements')
    .select('settlementNo')
    .where('receiptId', '=', id)
    .executeTakeFirst();
  if (settlement)
    throw new Refusal('conflict', `这笔退款属于退租结算，请撤销结算单 ${settlement.settlementNo}`);
  if (moves.some(({ batchId }) => batchId))
    throw new Refusal(
      'conflict',
      '这笔记录属于退租结算，请撤销那张结算单；续租转入的押金随续租合同处理',
    );

  const isTransfer = payments[0]?.source === 'transfer';
  const kind = isTransfer
    ? first.amount < 0
      ? '转入预收款'
      : '预收款抵扣'
    : receiptKindLabels[first.amount < 0 ? 'refund' : 'payment'];
  const action = `冲销${kind}`;
  let companyId = moves[0]?.companyId ?? '';
  for (const { billId, amount } of payments) {
    const bill = await visibleBill(context, billId);
    const problem = ledgerReversalProblem(bill.paid, amount);
    if (problem) throw new Refusal('conflict', problem);
    companyId = bill.companyId;
    const note = `${yuan(Math.abs(amount))}。原因：${reason}`;
    log({ subject: 'bill', subjectId: billId, action, note });
  }
  await reversePayments(context, payments);
  await reverseMoves(context, moves);
  const reopened = await makeCreditGood(context, companyId);
  for (const subjectId of reopened)
    log({
      subject: 'bill',
      subjectId,
      action: '冲销预收款抵扣',
      note: `预收款的来源已冲销。原因：${reason}`,
    });

  const entries = isTransfer ? payments : [...payments, ...moves];
  const total = Math.abs(entries.reduce((sum, { amount }) => sum + amount, 0));
  const ofCredit = moves.length > 0 ? `预收款余额 ${yuan(await creditOf(db, companyId))}。` : '';
  // The clerk's reason stays with the park: it may name the company whose money this was.
  await tellOfMoney(
    context,
    companyId,
    [...payments.map(({ billId }) => billId), ...reopened],
    `园区已${action}`,
    `${payments[0]?.paidOn ?? moves[0]?.movedOn} 的${kind} ${yuan(total)}已冲销，不再计入账单。${ofCredit}`,
  );
  if (!first.receiptId) return;
  await updateRow(db, 'receipts', id, { ...reversalBy(context), reversalReason: reason });
  log({ subject: 'receipt', subjectId: id, action, note: reason });
  await announce(context, 'receiptReversed', { receiptId: id, reason });
}
