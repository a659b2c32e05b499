import type { Period, PricedFamily } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/store.ts';
import { roomReader } from '../../../platform/directory/roomNames.ts';
import { timesOverlap } from '../billing/likeness.ts';

/** Spelled as the index on the periods' ends has it, so that earlier years are not read. */
const isPriced = sql<boolean>`bills.family in ('water', 'wattage', 'propertyManage')`;

/**
 * The bills that may already charge for some days, each with the registered rooms that it names.
 * One that a clerk deleted counts too, unless it was released or went with the undo of its import.
 */
export async function chargedBills(db: Db, families: readonly PricedFamily[], days: Period) {
  const rows = await db
    .selectFrom('bills')
    .select(['id', 'family', 'companyId', 'item', 'periodStart', 'periodEnd', 'deletedAt'])
    .select(['meterId', 'cost', 'adjusted', 'usage', 'unitPrice', 'currentReading'])
    .where(isPriced)
    .where('family', 'in', families)
    .where('periodEnd', '>=', days.start)
    .where('periodStart', '<=', days.end)
    .where(
      sql<boolean>`(bills.deleted_at is null or (
        not exists (select 1 from released_bills where released_bills.bill_id = bills.id)
        and not exists (select 1 from imports where imports.id = bills.import_id and imports.undone_at is not null)))`,
    )
    .execute();
  const readRoom = await roomReader(db);
  return rows.map((bill) => ({
    ...bill,
    roomIds: readRoom(bill.item, bill.companyId)?.key?.split(',') ?? [],
  }));
}

export type ChargedBill = Awaited<ReturnType<typeof chargedBills>>[number];

export const chargesFor = (bill: ChargedBill, { start, end }: Period): boolean =>
  timesOverlap(bill, { ...bill, periodStart: start, periodEnd: end });
