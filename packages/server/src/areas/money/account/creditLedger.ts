import { fromFen, type CreditMove } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { nameBill } from '../billing/billRows.ts';

/** A company's moves of credit, reversed ones too, the oldest first. */
export async function creditLedgerOf(db: Db, companyId: string): Promise<CreditMove[]> {
  const moves = db
    .selectFrom('creditMoves')
    .leftJoin('receipts', 'receipts.id', 'creditMoves.receiptId')
    .leftJoin('payments', 'payments.id', 'creditMoves.paymentId')
    .where('creditMoves.companyId', '=', companyId);
  const rows = await moves
    .selectAll('creditMoves')
    .select(['receipts.receiptNo', 'payments.billId'])
    .orderBy('creditMoves.movedOn')
    .orderBy('creditMoves.id')
    .execute();
  const bills = await db
    .selectFrom('bills')
    .selectAll()
    .where('id', 'in', moves.select('payments.billId'))
    .execute();
  const names = new Map<string | null, string>(bills.map((bill) => [bill.id, nameBill(bill)]));
  return rows.map((row) => ({
    id: row.id,
    kind: row.kind,
    amount: fromFen(row.amount),
    movedOn: row.movedOn,
    subject: row.receiptNo ?? names.get(row.billId) ?? '',
    recordedBy: row.recordedBy,
    reversed: row.reversedAt !== null,
    reversalId: row.batchId ? null : (row.receiptId ?? row.paymentId),
  }));
}
