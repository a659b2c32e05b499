import { matchKey, type CalendarDate, type ReceiptDraft } from '@biopark/domain/internal';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { mentions } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';

/**
 * A bank's number stands for one movement of money. It may be entered bill by bill, but never for
 * a second company, or twice for one bill.
 */
export async function refuseUsedReference(
  db: Db,
  { kind, reference, lines }: ReceiptDraft,
  companyId: string,
): Promise<void> {
  const key = matchKey(reference ?? '');
  // Words such as 无 or 现金 are no number.
  if (!reference || !/[\da-z]/.test(key)) return;
  const entries = await db
    .selectFrom('receipts')
    .innerJoin('payments', 'payments.receiptId', 'receipts.id')
    .select(['receiptNo', 'kind', 'reference', 'companyId', 'companyName', 'billId'])
    .where('receipts.reversedAt', 'is', null)
    .where((eb) => eb.or([reference, key].map((text) => mentions(['receipts.reference'], text))))
    .orderBy('payments.id')
    .execute();
  const used = entries.find(
    (entry) =>
      matchKey(entry.reference ?? '') === key &&
      (entry.companyId !== companyId ||
        (entry.kind === kind && lines.some(({ billId }) => billId === entry.billId))),
  );
  if (used)
    throw invalidFields({
      reference: `流水号 ${reference} 已用于${used.companyName}的单据 ${used.receiptNo}，请核对；那一笔有误则先冲销`,
    });
}

/** On no day may more have been refunded of a bill than was paid by then. `amount` is in fen. */
export async function refuseEarlyRefund(
  db: Db,
  billId: string,
  amount: number,
  paidOn: CalendarDate,
): Promise<void> {
  const entries = await db
    .selectFrom('payments')
    .leftJoin('receipts', 'receipts.id', 'payments.receiptId')
    .select(['payments.amount', 'payments.paidOn', 'receiptNo'])
    .where('billId', '=', billId)
    .where('payments.reversedAt', 'is', null)
    .orderBy('payments.paidOn')
    .orderBy('payments.amount', 'desc')
    .orderBy('payments.id')
    .execute();
  let held = -amount;
  for (const entry of entries) {
    if (held < 0 && entry.amount > 0 && entry.paidOn > paidOn)
      throw invalidFields({
        paidOn: `退款日期不能早于所退的收款：${entry.receiptNo ? `单据 ${entry.receiptNo} ` : '随账单导入的收款'}的日期是 ${entry.paidOn}`,
      });
    held += entry.amount;
  }
}
