import { parkDate, payableOf, type CalendarDate } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { newId } from '../../../platform/db/ids.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { isDeposit } from './billQueries.ts';
import { originalOf } from './billRows.ts';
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

const standingAdjustments = sql`from bill_adjustments where bill_id = bills.id and reversed_at is null`;

/** Works out `cost` and `adjusted` again, after a change to a bill's amount, adjustments or ledger. */
export async function reckonBills(db: Db, billIds: readonly string[]): Promise<void> {
  for (const ids of inBatches(billIds)) {
    const bills = await db
      .selectFrom('bills')
      .select(['id', 'cost', 'adjusted', 'paid', 'billType'])
      .select([
        sql<number>`(select coalesce(sum(amount), 0) ${standingAdjustments})`.as('adjustments'),
        sql<number>`(select coalesce(-sum(amount), 0) ${standing} and amount < 0)`.as('takenOut'),
      ])
      .where('id', 'in', ids)
      .where(
        sql<boolean>`(${isDeposit} or adjusted <> 0 or exists (select 1 ${standingAdjustments}))`,
      )
      .execute();
    for (const bill of bills) {
      const original = originalOf(bill);
      const cost = payableOf({ ...bill, original, isDeposit: bill.billType === 'deposit' });
      if (cost !== bill.cost)
        await updateRow(db, 'bills', bill.id, { cost, adjusted: cost - original });
    }
  }
}

/**
 * A bill repeats its ledger's sums so that lists can filter and total without a join. What a person
 * enters also raises the version, so that a colleague's stale form cannot undo or repeat it.
 */
async function refreshBalances(db: Db, billIds: string[], byHand: boolean): Promise<void> {
  const balance = {
    paid: sql<number>`(select coalesce(sum(amount), 0) ${standing})`,
    refunded: sql<number>`(select coalesce(-sum(amount), 0) ${standing} and amount < 0 and source <> 'transfer')`,
    ...(byHand && { version: sql<number>`version + 1` }),
  };
  for (const ids of inBatches(billIds))
    await db.updateTable('bills').set(balance).where('id', 'in', ids).execute();
  await reckonBills(db, billIds);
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

/** Gives the entries, in the order of those payments that are not 0. */
export async function recordPayments(
  context: LedgerContext,
  source: PaymentRow['source'],
  payments: NewPayment[],
) {
  const { db } = context;
  const rows = paymentRows(context, source, payments);
  await insertAll(db, 'payments', rows);
  await refreshBalances(
    db,
    rows.map((row) => row.billId),
    source !== 'import',
  );
  return rows;
}

/** What marks an entry as reversed. */
export const reversalBy = ({ now, author }: LedgerContext) => ({
  reversedAt: now.toISOString(),
  reversedBy: author.realname,
});

/** The entries stay in the ledger, marked with who reversed them and when. */
export async function reversePayments(
  context: LedgerContext,
  payments: Pick<PaymentRow, 'id' | 'billId'>[],
): Promise<void> {
  const { db } = context;
  for (const ids of inBatches(payments.map(({ id }) => id))) {
    await db.updateTable('payments').set(reversalBy(context)).where('id', 'in', ids).execute();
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
    .where('source', '<>', 'import')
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
