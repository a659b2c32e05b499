import { dueDateFrom, parkDate } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { inBatches } from '../../../platform/db/queries.ts';
import { applyCredit, type Share } from './credit.ts';
import type { LedgerContext } from './ledger.ts';
import type { BillRow } from './tables.ts';

/** Shows bills to their companies and gives each a due date, for a step that pays them itself. */
export async function markPushed(
  { db, now }: LedgerContext,
  bills: readonly Pick<BillRow, 'id'>[],
): Promise<void> {
  const at = now.toISOString();
  for (const ids of inBatches(bills.map(({ id }) => id))) {
    await db
      .updateTable('bills')
      .set({
        payDate: sql`coalesce(pay_date, ${dueDateFrom(parkDate(now))})`,
        pushedAt: sql`coalesce(pushed_at, ${at})`,
        notifiedAt: at,
      })
      .where('id', 'in', ids)
      .execute();
  }
}

/**
 * `markPushed`, and lets the companies' credit pay what it can, which it gives. The caller tells the
 * companies, and writes the bills' history.
 */
export async function publishBills(
  context: LedgerContext,
  bills: readonly Pick<BillRow, 'id' | 'companyId'>[],
): Promise<Share[]> {
  await markPushed(context, bills);
  return applyCredit(
    context,
    bills.map(({ companyId }) => companyId),
  );
}
