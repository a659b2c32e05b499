import {
  ledgerEntryProblem,
  ledgerReversalProblem,
  parkDate,
  receiptKindLabels,
  toFen,
  type ReceiptDraft,
  type ReceiptReversal,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { tellOfMoney, yuan } from './billNotices.ts';
import { visibleBill } from './billQueries.ts';
import { nameBill } from './billRows.ts';
import { recordPayments, reversePayments, type LedgerContext } from './ledger.ts';
import { refuseEarlyRefund, refuseUsedReference } from './receiptChecks.ts';
import type { BillRow, ReceiptRow } from './tables.ts';

export interface Share {
  bill: BillRow;
  /** In fen; positive for both kinds. */
  amount: number;
}

type ReceiptFacts = Omit<ReceiptDraft, 'lines'>;

const NUMBER_PREFIXES = { payment: 'SK', refund: 'TK' } as const;

/** Stores a receipt over bills of one company. Receipts are never deleted, so numbers have no gaps. */
export async function storeReceipt(
  context: LedgerContext,
  { kind, paidOn, method, reference, note }: ReceiptFacts,
  shares: [Share, ...Share[]],
): Promise<ReceiptRow> {
  const { db, now, author } = context;
  const prefix = NUMBER_PREFIXES[kind] + parkDate(now).replaceAll('-', '');
  const earlier = await countOf(
    db
      .selectFrom('receipts')
      .where('receiptNo', '>=', `${prefix}0`)
      .where('receiptNo', '<', `${prefix}A`),
  );
  const receipt: ReceiptRow = {
    id: newId(now),
    receiptNo: prefix + String(earlier + 1).padStart(4, '0'),
    kind,
    companyId: shares[0].bill.companyId,
    companyName: shares[0].bill.companyName,
    amount: shares.reduce((sum, { amount }) => sum + amount, 0),
    paidOn,
    method,
    reference: reference ?? null,
    note: note ?? null,
    recordedBy: author.realname,
    createdAt: now.toISOString(),
    reversedBy: null,
    reversedAt: null,
    reversalReason: null,
  };
  await db.insertInto('receipts').values(receipt).execute();
  await recordPayments(
    context,
    'manual',
    shares.map(({ bill, amount }) => ({
      billId: bill.id,
      amount: kind === 'refund' ? -amount : amount,
      paidOn,
      receiptId: receipt.id,
    })),
  );
  return receipt;
}

async function shareOf(
  context: Context,
  { kind, paidOn }: ReceiptFacts,
  line: ReceiptDraft['lines'][number],
): Promise<Share> {
  const bill = await visibleBill(context, line.billId);
  if (line.version !== undefined && line.version !== bill.version)
    throw new Refusal(
      'conflict',
      `${nameBill(bill)}已被他人修改或收款，本次未登记，请核对后再登记`,
      { storedVersion: bill.version },
    );
  const amount = toFen(line.amount);
  const problem = ledgerEntryProblem(bill.paid, kind === 'refund' ? -amount : amount);
  if (problem) throw invalidFields({ amount: problem });
  if (kind === 'refund') await refuseEarlyRefund(context.db, bill.id, amount, paidOn);
  return { bill, amount };
}

/** Records a payment or refund, all of it or none. */
export async function recordReceipt(
  context: Context,
  { lines, ...facts }: ReceiptDraft,
): Promise<ReceiptRow> {
  if (facts.paidOn > parkDate(context.now)) throw invalidFields({ paidOn: '不能选择未来的日期' });
  if (new Set(lines.map(({ billId }) => billId)).size < lines.length)
    throw new Refusal('invalid', '同一张账单只能出现一次');
  const shares: Share[] = [];
  for (const line of lines) shares.push(await shareOf(context, facts, line));
  const [first, ...others] = shares;
  if (!first || others.some(({ bill }) => bill.companyId !== first.bill.companyId))
    throw new Refusal('invalid', '一笔收款只能用于同一家企业的账单');
  await refuseUsedReference(context.db, { ...facts, lines }, first.bill.companyId);

  const receipt = await storeReceipt(context, facts, [first, ...others]);
  const action = `登记${receiptKindLabels[facts.kind]}`;
  context.log({
    subject: 'receipt',
    subjectId: receipt.id,
    action,
    note: `${receipt.receiptNo} ${receipt.companyName} ${yuan(receipt.amount)}`,
  });
  for (const { bill, amount } of shares)
    context.log({
      subject: 'bill',
      subjectId: bill.id,
      action,
      note: `${yuan(amount)}，单号 ${receipt.receiptNo}`,
    });
  await tellOfMoney(
    context,
    lines.map(({ billId }) => billId),
    `园区已${action}`,
    `${facts.paidOn} ${receiptKindLabels[facts.kind]} ${yuan(receipt.amount)}，单号 ${receipt.receiptNo}。`,
  );
  return receipt;
}

/** Takes back a whole receipt, or a payment that was imported with its bill. */
export async function reverseReceipt(
  context: Context,
  { id, reason }: ReceiptReversal,
): Promise<void> {
  const { db, now, author, log } = context;
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .where((eb) => eb('receiptId', '=', id).or(eb('id', '=', id).and('receiptId', 'is', null)))
    .execute();
  const [first] = payments;
  if (!first) throw new Refusal('notFound', '收款记录不存在');
  if (first.reversedAt) throw new Refusal('conflict', `这笔记录已由${first.reversedBy}冲销`);

  const kind = receiptKindLabels[first.amount < 0 ? 'refund' : 'payment'];
  const action = `冲销${kind}`;
  for (const { billId, amount } of payments) {
    const problem = ledgerReversalProblem((await visibleBill(context, billId)).paid, amount);
    if (problem) throw new Refusal('conflict', problem);
    log({
      subject: 'bill',
      subjectId: billId,
      action,
      note: `${yuan(Math.abs(amount))}。原因：${reason}`,
    });
  }
  await reversePayments(context, payments);
  const total = Math.abs(payments.reduce((sum, { amount }) => sum + amount, 0));
  // The clerk's reason stays with the park: it may name the company whose money this was.
  await tellOfMoney(
    context,
    payments.map(({ billId }) => billId),
    `园区已${action}`,
    `${first.paidOn} 的${kind} ${yuan(total)}已冲销，不再计入账单。`,
  );
  if (!first.receiptId) return;
  await updateRow(db, 'receipts', id, {
    reversedAt: now.toISOString(),
    reversedBy: author.realname,
    reversalReason: reason,
  });
  log({ subject: 'receipt', subjectId: id, action, note: reason });
}
