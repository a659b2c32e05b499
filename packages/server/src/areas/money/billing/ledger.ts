import { parkDate, type CalendarDate } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { newId } from '../../../platform/db/ids.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { PaymentRow } from './tables.ts';

export type LedgerContext = Pick<WorkContext, 'db' | 'now' | 'author'>;

export interface NewPayment {
  billId: string;
  /** In fen; negative for a refund. */
  amount: number;
  /** Defaults to today. */
  paidOn?: CalendarDate | null;
  receiptId?: string;
}

const standing = sql`from payments where bill_id = bills.id and reversed_at is null`;

/**
 * A bill repeats its ledger's sums so that lists can filter and total without a join. What a person
 * enters also raises the version, so that a colleague's stale form cannot undo or repeat it.
 */
async function refreshBalances(db: Db, billIds: string[], byHand: boolean): Promise<void> {
  const balance = {
    paid: sql<number>`(select coalesce(sum(amount), 0) ${standing})`,
    refunded: sql<number>`(select coalesce(-sum(amount), 0) ${standing} and amount < 0)`,
    ...(byHand && { version: sql<number>`version + 1` }),
  };
  for (const ids of inBatches(billIds))
    await db.updateTable('bills').set(balance).where('id', 'in', ids).execute();
}

/** The ledger's entries for payments. A payment of 0 has none. */
export function paymentRows(
  { now, author }: LedgerContext,
  source: PaymentRow['source'],
  payments: NewPayment[],
) {
  const [createdAt, today] = [now.toISOString(), parkDate(now)];
  return payments
    .filter(({ amount }) => amount !== 0)
    .map(({ billId, amount, paidOn, receiptId }) => ({
      id: newId(now),
      billId,
      amount,
      source,
      receiptId: receiptId ?? null,
      paidOn: paidOn ?? today,
      recordedBy: author.realname,
      createdAt,
    }));
}

export async function recordPayments(
  context: LedgerContext,
  source: PaymentRow['source'],
  payments: NewPayment[],
): Promise<void> {
  const { db } = context;
  const rows = paymentRows(context, source, payments);
  await insertAll(db, 'payments', rows);
  await refreshBalances(
    db,
    rows.map((row) => row.billId),
    source === 'manual',
  );
}

/** The entries stay in the ledger, marked with who reversed them and when. */
export async function reversePayments(
  { db, now, author }: LedgerContext,
  payments: PaymentRow[],
): Promise<void> {
  for (const ids of inBatches(payments.map(({ id }) => id))) {
    await db
      .updateTable('payments')
      .set({ reversedAt: now.toISOString(), reversedBy: author.realname })
      .where('id', 'in', ids)
      .execute();
  }
  await refreshBalances(
    db,
    payments.map(({ billId }) => billId),
    true,
  );
}

export const standingPayments = (db: Db) =>
  db.selectFrom('payments').where('reversedAt', 'is', null);

export async function hasManualPayment(db: Db, billId: string): Promise<boolean> {
  const payment = await standingPayments(db)
    .select('id')
    .where('billId', '=', billId)
    .where('source', '=', 'manual')
    .executeTakeFirst();
  return payment !== undefined;
}

/**
 * Makes what imports have recorded as paid on a bill `amount`; the former entry stays, reversed.
 * Without `paidOn` the day stays too. The bill must have no payment by hand.
 */
export async function mendImportedPayment(
  context: LedgerContext,
  { billId, amount, paidOn }: NewPayment,
): Promise<void> {
  const imported = await context.db
    .selectFrom('payments')
    .selectAll()
    .where((eb) => eb.and({ billId, source: 'import' }))
    .orderBy('id', 'desc')
    .execute();
  const current = imported.filter(({ reversedAt }) => !reversedAt);
  const formerDay = (current[0] ?? imported[0])?.paidOn;
  const day = paidOn ?? formerDay;
  const paid = current.reduce((sum, payment) => sum + payment.amount, 0);
  if (paid === amount && day === formerDay) return;
  await reversePayments(context, current);
  await recordPayments(context, 'import', [{ billId, amount, paidOn: day }]);
}
