import {
  billFamilies,
  billTypeNamed,
  formatPeriod,
  matchKey,
  type BillFamily,
} from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { roomReader } from '../../../platform/directory/roomNames.ts';
import { yuan } from './billNotices.ts';
import { liveBills } from './billQueries.ts';
import {
  COMPARED_COLUMNS,
  sameLease,
  sameReading,
  sameUsage,
  slipBetween,
  timesOverlap,
  type Compared,
} from './likeness.ts';
import type { BillRow } from './tables.ts';

interface Entry {
  bill: Compared;
  /** The same for every spelling of a registered room. */
  item: string;
  registered: boolean;
  /** A number that several buildings have, and that the company's rooms do not settle. */
  vague: boolean;
  /** Its position among the new bills. A stored bill has none. */
  index?: number;
  /** The sheet has it too, so whoever made the sheet knows of both. */
  inSheet: boolean;
  /** The sheet repeats the import that made it, and leaves it out. */
  dropped: boolean;
}

export interface Similarity {
  /** Of the new bill that it resembles; none for a stored one. */
  index?: number;
  /** Completes `与…`. */
  message: string;
}

/** Keeps a sheet of any shape linear. */
const MOST_COMPARED = 200;
/** This many rooms at one amount are a flat fee, and equal amounts then show nothing. */
const FLAT_FEE = 5;

class Shelves {
  private readonly entries = new Map<string, Entry[]>();

  add(key: string, entry: Entry): void {
    const shelf = this.entries.get(key);
    if (!shelf) this.entries.set(key, [entry]);
    else if (shelf.length < MOST_COMPARED) shelf.push(entry);
  }

  at(key: string): Entry[] {
    return this.entries.get(key) ?? [];
  }
}

const monthOf = (date: string) => Number(date.slice(0, 4)) * 12 + Number(date.slice(5, 7));

/** One key for each month of the period, so that bills that overlap share one. */
function placeKeys({ bill, item }: Entry): string[] {
  const place = `${bill.companyId}|${bill.family === 'rent' ? bill.billType : item}|`;
  const first = monthOf(bill.periodStart);
  const months = Math.min(monthOf(bill.periodEnd) - first + 1, MOST_COMPARED);
  return Array.from({ length: months }, (_, month) => place + (first + month));
}

const amountKey = ({ bill }: Entry) =>
  `${bill.companyId}|${monthOf(bill.periodStart)}|${bill.cost}`;
const roomKey = ({ bill, item }: Entry) => `${item}|${bill.periodStart}|${bill.cost}`;

const describe = ({ item, useTime, periodStart: start, periodEnd: end, cost }: Compared) =>
  `（${[item, useTime ?? formatPeriod({ start, end })].filter(Boolean).join(' ')}，${yuan(cost)}）`;

function storedNear(db: Db, family: BillFamily, bills: Compared[], importIds: string[]) {
  const first = bills.reduce(
    (day, { periodStart }) => (periodStart < day ? periodStart : day),
    '9999',
  );
  const last = bills.reduce((day, { periodEnd }) => (periodEnd > day ? periodEnd : day), '');
  return liveBills(db, family)
    .select([...COMPARED_COLUMNS, 'id', 'importId'])
    .where((eb) =>
      eb.or([
        eb('periodStart', '<=', last).and('periodEnd', '>=', first),
        eb('importId', 'in', ['', ...importIds.slice(0, MOST_COMPARED)]),
      ]),
    )
    .orderBy('id', 'desc')
    .execute();
}

/** Whether the company was billed for both rooms in an earlier period, and so has both. */
async function hasBoth(db: Db, { bill }: Entry, other: Entry): Promise<boolean> {
  const earlier = await db
    .selectFrom('bills')
    .select('item')
    .distinct()
    .where('companyId', '=', bill.companyId)
    .where('deletedAt', 'is', null)
    .where('periodEnd', '<', bill.periodStart)
    .where('item', 'in', [bill.item, other.bill.item])
    .execute();
  return earlier.length === 2;
}

/** Whether a bill for another room, carrier or device is likely this one under a mistyped name. */
function mistyped(entry: Entry, other: Entry): boolean {
  const [a, b] = [entry.bill, other.bill];
  if (entry.item === other.item || !timesOverlap(a, b)) return false;
  if (a.family === 'rent' && !sameLease({ ...a, item: '' }, b)) return false;
  const slip = slipBetween(a.item, b.item);
  if (other.dropped) return a.cost === b.cost || slip !== null;
  if (a.cost !== b.cost || a.cost === 0) return false;
  if (sameReading(a, b)) return true;
  if (other.inSheet) return slip === 'swapped' && !(entry.registered && other.registered);
  const mendsUnknownRoom = entry.registered && !other.registered;
  return slip === 'swapped' || (slip === 'near' && (sameUsage(a, b) || mendsUnknownRoom));
}

/**
 * For each new bill, the stored bill or earlier new one that may charge for the same thing.
 * `repeated` are the stored bills that the same sheet holds, and `ownId` a bill being edited.
 */
export async function similarBills(
  db: Db,
  family: BillFamily,
  bills: Compared[],
  { repeated = [], ownId }: { repeated?: BillRow[]; ownId?: string } = {},
): Promise<(Similarity | undefined)[]> {
  if (bills.length === 0) return [];
  const { itemLabel, hasRegion } = billFamilies[family];
  const repeatedIds = new Set(repeated.map(({ id }) => id));
  const imports = new Set(repeated.flatMap(({ importId }) => importId ?? []));
  const readRoom = await roomReader(db);
  const named = ({ item, companyId }: Compared) => {
    const room = readRoom(item, companyId);
    return {
      item: (hasRegion && room?.key) || matchKey(item),
      registered: Boolean(room),
      vague: Boolean(room && !room.key),
    };
  };
  const [byPlace, byAmount, absent, dropped] = [
    new Shelves(),
    new Shelves(),
    new Shelves(),
    new Shelves(),
  ];
  for (const bill of await storedNear(db, family, bills, [...imports])) {
    if (bill.id === ownId) continue;
    const inSheet = repeatedIds.has(bill.id);
    const entry = {
      bill,
      ...named(bill),
      inSheet,
      dropped: !inSheet && imports.has(bill.importId ?? ''),
    };
    for (const key of placeKeys(entry)) byPlace.add(key, entry);
    (inSheet ? byAmount : absent).add(amountKey(entry), entry);
    if (!inSheet && hasRegion && !entry.vague) absent.add(roomKey(entry), entry);
    if (entry.dropped) dropped.add(bill.companyId, entry);
  }
  const entries = bills.map((bill, index): Entry => ({
    bill:
      family === 'rent'
        ? { ...bill, billType: bill.billType ?? billTypeNamed(bill.billTypeName) }
        : bill,
    ...named(bill),
    index,
    inSheet: true,
    dropped: false,
  }));
  for (const entry of entries) byAmount.add(amountKey(entry), entry);

  const like = ({ bill, index }: Entry, how: string) => ({ index, message: describe(bill) + how });
  const found: (Similarity | undefined)[] = [];
  for (const entry of entries) {
    const { bill, item } = entry;
    const keys = placeKeys(entry);
    const overlapped = keys
      .flatMap((key) => byPlace.at(key))
      .find(
        (other) =>
          timesOverlap(bill, other.bill) && (family !== 'rent' || sameLease(bill, other.bill)),
      );
    for (const key of keys) byPlace.add(key, entry);
    if (overlapped) {
      found.push(like(overlapped, `的${family === 'meetingRoom' ? '使用时间' : '账期'}重叠`));
      continue;
    }

    const left = dropped.at(bill.companyId);
    const peers = byAmount.at(amountKey(entry));
    const twin = [
      ...left,
      ...absent.at(amountKey(entry)),
      ...(peers.length < FLAT_FEE ? peers.slice(0, peers.indexOf(entry)) : []),
    ].find((other) => mistyped(entry, other));
    const redated = left.find((other) => other.item === item && other.bill.cost === bill.cost);
    const [reassigned] = absent.at(roomKey(entry));
    if (twin && !(await hasBoth(db, entry, twin)))
      found.push(like(twin, `相似，可能是${itemLabel}写错`));
    else if (redated) found.push(like(redated, '相似，可能是日期写错'));
    else found.push(reassigned && like(reassigned, '相同，但那一张属于另一家企业'));
  }
  return found;
}
