import { billFamilies, byMeterField, matchKey, parkDate, type Meter } from '@biopark/domain';
import type { WorkContext } from '../backend/context.ts';
import { newId, randomDigits } from '../db/ids.ts';
import { insertAll } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import { identityOf } from './billRows.ts';
import type { BillRow } from './tables.ts';

/** What is entered of a bill. */
export type BillFacts = Pick<
  BillRow,
  'companyId' | 'companyName' | 'item' | 'periodStart' | 'periodEnd' | 'cost'
> &
  Meter &
  Partial<
    Pick<
      BillRow,
      | 'payDate'
      | 'region'
      | 'usage'
      | 'useTime'
      | 'extraService'
      | 'contractNo'
      | 'billNo'
      | 'billTypeName'
    >
  >;

export type NewBill = BillFacts &
  Pick<BillRow, 'family'> &
  Partial<Pick<BillRow, 'importId' | 'pushedAt'>>;

/** Finds a room's region by its number. */
export async function regionFinder(db: Db): Promise<(room: string) => string | undefined> {
  const rooms = await db.selectFrom('rooms').select(['number', 'region']).execute();
  const regions = new Map(rooms.map((room) => [matchKey(room.number), room.region]));
  return (room) => regions.get(matchKey(room));
}

function rowOf(bill: NewBill, now: Date): BillRow {
  const billNo =
    bill.billNo ??
    (bill.family === 'rent' ? `ZD${parkDate(now).replaceAll('-', '')}${randomDigits(8)}` : null);
  return {
    ...bill,
    id: newId(now),
    identityKey: identityOf({ ...bill, billNo }),
    billNo,
    region: (billFamilies[bill.family].hasRegion && bill.region) || null,
    usage: bill.usage ?? null,
    ...byMeterField((field) => bill[field] ?? null),
    useTime: bill.useTime ?? null,
    extraService: bill.extraService ?? null,
    contractNo: bill.contractNo ?? null,
    billTypeName: bill.billTypeName ?? null,
    payDate: bill.payDate ?? null,
    importId: bill.importId ?? null,
    pushedAt: bill.pushedAt ?? null,
    notifiedAt: bill.pushedAt ?? null,
    paid: 0,
    refunded: 0,
    version: 1,
    createdAt: now.toISOString(),
    deletedAt: null,
  };
}

/** Stores unpaid bills. The caller makes sure that none exists already; see `identityOf`. */
export async function createBills(
  { db, now }: Pick<WorkContext, 'db' | 'now'>,
  bills: readonly NewBill[],
): Promise<BillRow[]> {
  const rows = bills.map((bill) => rowOf(bill, now));
  await insertAll(db, 'bills', rows);
  return rows;
}
