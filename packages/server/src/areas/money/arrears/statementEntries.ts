import {
  adjustmentKindLabels,
  formatPeriod,
  parkDate,
  type CalendarDate,
  type StatementLine,
} from '@biopark/domain/internal';
import { within } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { standingAdjustments } from '../billing/adjustments.ts';
import { visibleBills } from '../billing/billQueries.ts';
import { originalOf } from '../billing/billRows.ts';
import { standingPayments } from '../billing/ledger.ts';
import type { BillRow } from '../billing/tables.ts';

/** `fen` is what the entry adds to the company's debt. */
export type Entry = Pick<StatementLine, 'id' | 'date' | 'kind' | 'label' | 'family' | 'subject'> & {
  fen: number;
  billId: string;
  payDate: CalendarDate | null;
  isDeposit: boolean;
};

/** An entry of the kind `bill` is the bill itself or an adjustment of it. */
export const isAdjustment = ({ kind, id, billId }: Entry): boolean =>
  kind === 'bill' && id !== billId;

const chargeOf = (bill: BillRow): Entry => ({
  id: bill.id,
  date: bill.periodStart,
  kind: 'bill',
  family: bill.family,
  subject: `${bill.item} ${formatPeriod({ start: bill.periodStart, end: bill.periodEnd })}`.trim(),
  fen: originalOf(bill),
  billId: bill.id,
  payDate: bill.payDate,
  isDeposit: bill.billType === 'deposit',
});

/** Oldest first; on one day, bills before adjustments before payments. */
export async function entriesOf(context: Context, companyId: string): Promise<Entry[]> {
  const { db } = context;
  // The very query behind the company's own bills, so the two balances cannot differ.
  const seen = visibleBills(within(context, companyId));
  const bills = await seen.selectAll().orderBy('id').execute();
  const adjustments = await standingAdjustments(db)
    .selectAll()
    .where('billId', 'in', seen.select('id'))
    // Late fees first, since a waiver may cover them.
    .orderBy('amount', 'desc')
    .orderBy('id')
    .execute();
  const payments = await standingPayments(db)
    .selectAll()
    .where('billId', 'in', seen.select('id'))
    .orderBy('id')
    .execute();

  const charges = new Map(bills.map((bill) => [bill.id, chargeOf(bill)]));
  const asked = new Map<string, number>();
  const changes = adjustments.flatMap(({ id, billId, amount, reason, createdAt }): Entry[] => {
    const charge = charges.get(billId);
    if (!charge) return [];
    // A termination may have cut a bill below its waiver, which then counts only as far as the bill goes.
    const before = asked.get(billId) ?? charge.fen;
    const fen = Math.max(amount, -before);
    asked.set(billId, before + fen);
    const madeOn = parkDate(createdAt);
    return [
      {
        ...charge,
        id,
        date: madeOn > charge.date ? madeOn : charge.date,
        label: adjustmentKindLabels[amount < 0 ? 'waiver' : 'lateFee'],
        subject: `${charge.subject}（${reason}）`,
        fen,
      },
    ];
  });
  const moves = payments.flatMap(({ id, billId, amount, paidOn, source }): Entry[] => {
    const charge = charges.get(billId);
    if (!charge) return [];
    return [
      {
        ...charge,
        id,
        date: paidOn,
        kind: amount < 0 ? 'refund' : 'payment',
        ...(source === 'transfer' && { label: amount < 0 ? '转入预收款' : '预收款抵扣' }),
        fen: -amount,
      },
    ];
  });
  return [...charges.values(), ...changes, ...moves].sort((a, b) => a.date.localeCompare(b.date));
}
