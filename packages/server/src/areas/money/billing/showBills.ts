import { parkDate, type Bill } from '@biopark/domain/internal';
import type { Expression, SqlBool } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { billById, contractUnapproved, noticeRead, paidByHand } from './billQueries.ts';
import { toBill } from './billRows.ts';
import type { BillRow } from './tables.ts';

type Reader = Pick<WorkContext, 'db' | 'now'>;

async function idsWhere(db: Db, rows: BillRow[], condition: Expression<SqlBool>) {
  const matching = new Set<string>();
  for (const ids of inBatches(rows.map(({ id }) => id))) {
    const found = await db
      .selectFrom('bills')
      .select('id')
      .where('id', 'in', ids)
      .where(condition)
      .execute();
    for (const { id } of found) matching.add(id);
  }
  return matching;
}

/** The ids of those bills whose contract is not approved. */
export const heldByContract = (db: Db, rows: BillRow[]): Promise<Set<string>> =>
  idsWhere(
    db,
    rows.filter(({ contractNo }) => contractNo),
    contractUnapproved,
  );

/** Bills as the wire has them. */
export async function showBills({ db, now }: Reader, rows: BillRow[]): Promise<Bill[]> {
  const held = await heldByContract(db, rows);
  const read = await idsWhere(
    db,
    rows.filter(({ pushedAt }) => pushedAt),
    noticeRead,
  );
  const receipted = await idsWhere(
    db,
    rows.filter(({ paid }) => paid > 0),
    paidByHand,
  );
  return rows.map((row) => ({
    ...toBill(row, parkDate(now)),
    ...(row.paid > 0 && !receipted.has(row.id) && { paidByImport: true }),
    ...(held.has(row.id) && { canPush: false }),
    ...(read.has(row.id) && { pushState: 'read' as const }),
  }));
}

export async function showBill(context: Reader, id: string): Promise<Bill> {
  const row = await billById(context.db, id);
  const [bill = toBill(row, parkDate(context.now))] = await showBills(context, [row]);
  return bill;
}
