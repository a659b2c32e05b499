import { type CalendarDate, type ReceiptDraft } from '@biopark/domain/internal';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { mentions } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { yuan } from './billNotices.ts';
import { standingMoves } from './credit.ts';
import { numberKey } from './numberKey.ts';

/**
 * A bank's number stands for one movement of money. It may be entered bill by bill, but never for
 * a second company or twice for one bill, and never beside a receipt that is the whole movement.
 */
export async function refuseUsedReference(
  db: Db,
  { kind, reference, lines, credit, companyId: named }: ReceiptDraft,
  companyId: string,
): Promise<void> {
  const key = numberKey(reference);
  if (!reference || !key) return;
  const entries = await db
    .selectFrom('receipts')
    .leftJoin('payments', 'payments.receiptId', 'receipts.id')
    .leftJoin('creditMoves', 'creditMoves.receiptId', 'receipts.id')
    .select([
      'receiptNo',
      'receipts.kind',
      'reference',
      'receipts.companyId',
      'companyName',
      'billId',
      'creditMoves.id as moveId',
    ])
    .where('receipts.reversedAt', 'is', null)
    .where((eb) => eb.or([reference, key].map((text) => mentions(['receipts.reference'], text))))
    .orderBy('receipts.id')
    .execute();
  const whole = Boolean(named) || Number(credit) > 0;
  const used = entries.find(
    (entry) =>
      numberKey(entry.reference) === key &&
      (entry.companyId !== companyId ||
        (entry.kind === kind &&
          (whole || entry.moveId !== null || lines.some(({ billId }) => billId === entry.billId)))),
  );
  if (used)
    throw invalidFields({
      reference: `流水号 ${reference} 已用于${used.companyName}的单据 ${used.receiptNo}，请核对；那一笔有误则先冲销`,
    });
}

/** Of entries in the order of their days: the first after a refund's day that the refund draws on. */
function firstNeeded<Entry extends { amount: number; paidOn: CalendarDate }>(
  entries: readonly Entry[],
  refund: number,
  paidOn: CalendarDate,
): Entry | undefined {
  let held = -refund;
  for (const entry of entries) {
    if (held < 0 && entry.amount > 0 && entry.paidOn > paidOn) return entry;
    held += entry.amount;
  }
  return undefined;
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
    .select(['payments.amount', 'payments.paidOn', 'source', 'receiptNo'])
    .where('billId', '=', billId)
    .where('payments.reversedAt', 'is', null)
    .orderBy('payments.paidOn')
    .orderBy('payments.amount', 'desc')
    .orderBy('payments.id')
    .execute();
  const later = firstNeeded(entries, amount, paidOn);
  if (later)
    throw invalidFields({
      paidOn: `退款日期不能早于所退的收款：${later.receiptNo ? `单据 ${later.receiptNo} ` : later.source === 'transfer' ? '预收款抵扣' : '随账单导入的收款'}的日期是 ${later.paidOn}`,
    });
}

/** No more credit is refunded than there is, or than there was by that day. `amount` is in fen. */
export async function refuseCreditRefund(
  db: Db,
  companyId: string,
  amount: number,
  paidOn: CalendarDate,
): Promise<void> {
  const moves = await standingMoves(db)
    .select(['amount', 'movedOn as paidOn'])
    .where('companyId', '=', companyId)
    .orderBy('movedOn')
    .orderBy('amount', 'desc')
    .execute();
  const credit = moves.reduce((sum, move) => sum + move.amount, 0);
  if (amount > credit) throw invalidFields({ amount: `退款不能超过预收款余额 ${yuan(credit)}` });
  const later = firstNeeded(moves, amount, paidOn);
  if (later)
    throw invalidFields({ paidOn: `退款日期不能早于所退的预收款，它的日期是 ${later.paidOn}` });
}
