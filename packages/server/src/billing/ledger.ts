import { parkDate, type CalendarDate } from '@biopark/domain';
import { sql } from 'kysely';
import type { WorkContext } from '../backend/context.ts';
import { newId } from '../db/ids.ts';
import { inBatches, insertAll } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import type { PaymentRow } from './tables.ts';

type LedgerContext = Pick<WorkContext, 'db' | 'now' | 'author'>;

export interface NewPayment {
  billId: string;
  amount: number;
  /** Defaults to today. */
  paidOn?: CalendarDate | null;
}

/** `bills.paid` repeats the ledger's sum so that lists can filter and total without a join. */
async function refreshPaid(db: Db, billIds: string[]): Promise<void> {
  const paid = sql<number>`(select coalesce(sum(amount), 0) from payments where bill_id = bills.id and reversed_at is null)`;
  for (const ids of inBatches(billIds))
    await db.updateTable('bills').set({ paid }).where('id', 'in', ids).execute();
}

export async function recordPayments(
  { db, now, author }: LedgerContext,
  source: PaymentRow['source'],
  payments: NewPayment[],
): Promise<void> {
  const shared = { source, recordedBy: author.realname, createdAt: now.toISOString() };
  const rows = payments
    .filter(({ amount }) => amount !== 0)
    .map(({ billId, amount, paidOn }) => ({
      ...shared,
      id: newId(now),
      billId,
      amount,
      paidOn: paidOn ?? parkDate(now),
    }));
  await insertAll(db, 'payments', rows);
  await refreshPaid(
    db,
    rows.map((row) => row.billId),
  );
}

/** The payments stay in the ledger, marked with who reversed them and when. */
export async function reversePayments(
  { db, now, author }: LedgerContext,
  billId: string,
): Promise<void> {
  await db
    .updateTable('payments')
    .set({ reversedAt: now.toISOString(), reversedBy: author.realname })
    .where('billId', '=', billId)
    .where('reversedAt', 'is', null)
    .execute();
  await refreshPaid(db, [billId]);
}

export async function hasManualPayment(db: Db, billId: string): Promise<boolean> {
  const payment = await db
    .selectFrom('payments')
    .select('id')
    .where('billId', '=', billId)
    .where('source', '=', 'manual')
    .where('reversedAt', 'is', null)
    .executeTakeFirst();
  return payment !== undefined;
}
