import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { BillRow } from '../billing/tables.ts';

/** The ledger and the inbox keep these, and an undo never turns them back. */
const NOT_CONTENT: readonly string[] = [
  'version',
  'paid',
  'refunded',
  'pushedAt',
  'notifiedAt',
] satisfies (keyof BillRow)[];

/** Given the bills as they were before an import overwrote them, keeps what it has changed. */
export async function keepFormerValues(db: Db, importId: string, before: BillRow[]): Promise<void> {
  for (const batch of inBatches(before)) {
    const former = new Map(batch.map((bill) => [bill.id, bill]));
    const after = await db
      .selectFrom('bills')
      .selectAll()
      .where('id', 'in', [...former.keys()])
      .execute();
    await insertAll(
      db,
      'overwrittenBills',
      after.map((bill) => {
        const was = former.get(bill.id) ?? bill;
        const changed = (Object.keys(bill) as (keyof BillRow)[]).filter(
          (column) => was[column] !== bill[column] && !NOT_CONTENT.includes(column),
        );
        return {
          importId,
          billId: bill.id,
          formerValues: JSON.stringify(
            Object.fromEntries(changed.map((column) => [column, was[column]])),
          ),
          formerPaid: was.paid,
          formerVersion: was.version,
          writtenVersion: bill.version,
        };
      }),
    );
  }
}

/**
 * Gives the version whose content a bill has now. An undo raises the version yet brings an earlier
 * content back, and without this the import before it could never be undone.
 */
export async function contentVersions(
  db: Db,
  billIds: string[],
): Promise<(bill: BillRow) => number> {
  const restorations = await db
    .selectFrom('overwrittenBills')
    .select(['billId', 'restoredVersion', 'formerVersion'])
    .where('billId', 'in', billIds)
    .execute();
  const earlier = new Map(
    restorations.map((row) => [`${row.billId} ${row.restoredVersion}`, row.formerVersion]),
  );
  const origin = (id: string, version: number): number => {
    const former = earlier.get(`${id} ${version}`);
    return former === undefined ? version : origin(id, former);
  };
  return ({ id, version }) => origin(id, version);
}
