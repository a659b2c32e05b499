import {
  areaCost,
  areaSizeOf,
  briefRooms,
  matchKey,
  MAX_AMOUNT,
  type ChargeGap,
  type Period,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import type { NewBill } from '../billing/createBills.ts';
import { priceBook, type PriceBook } from '../billing/priceBook.ts';
import { areaHeld } from '../contracts/areaHeld.ts';
import { chargedBills, chargesFor, type ChargedBill } from './chargedBills.ts';
import { holdersSince, type Holders } from './holders.ts';
import { daysOf } from './months.ts';
import type { RoomBook } from './roomBook.ts';

const family = 'propertyManage';

/** What one bill is for: a lease, or all that a company is allocated without one. */
interface Premises extends Period {
  companyId: string;
  companyName: string;
  item: string;
  region: string | null;
  roomIds: string[];
  stretches: (Period & { areaSize: string | null })[];
  /** What to do if a stretch has no area. */
  withoutArea: string;
}

const spanOf = (parts: Period[]): Period => ({
  start: parts.map(({ start }) => start).sort()[0] ?? '',
  end:
    parts
      .map(({ end }) => end)
      .sort()
      .at(-1) ?? '',
});

async function leased(context: WorkContext, holders: Holders, month: string): Promise<Premises[]> {
  const held = await areaHeld(context, month);
  const links = groupedBy(holders.leases, ({ contractNo }) => contractNo);
  const taken = new Set<string>();
  return [...groupedBy(held, ({ contractNo }) => contractNo).values()].flatMap((stretches) => {
    const latest = stretches.at(-1);
    if (!latest) return [];
    const { companyId, companyName, contractNo, premises, region } = latest;
    const span = spanOf(stretches);
    // Two leases of a company may give their premises in the same words.
    const key = [companyId, matchKey(briefRooms(premises)), span.start, span.end].join('|');
    const item = briefRooms(taken.has(key) ? `${contractNo} ${premises}` : premises);
    taken.add(key);
    return {
      ...span,
      companyId,
      companyName,
      item,
      region,
      roomIds: (links.get(contractNo) ?? []).map(({ roomId }) => roomId),
      stretches,
      withoutArea: `合同 ${contractNo} 没有面积。请补上面积，或新增这张物业费账单`,
    };
  });
}

function allocated(rooms: RoomBook, holders: Holders, days: Period): Premises[] {
  const stretches = rooms.all.flatMap((room) =>
    holders
      .tenuresOf(room, days)
      .flatMap(({ companyId, leased: byLease, start, end }) =>
        companyId && !byLease
          ? { room, companyId, start, end, areaSize: room.area ? areaSizeOf(room.area) : null }
          : [],
      ),
  );
  return [...groupedBy(stretches, ({ companyId }) => companyId)].map(([companyId, own]) => {
    const held = [...new Set(own.map(({ room }) => room))];
    const names = (some: typeof held) => briefRooms(some.map(({ name }) => name).join('、'));
    const [region = null, otherRegion] = new Set(held.map((room) => room.region));
    return {
      ...spanOf(own),
      companyId,
      companyName: holders.nameOf(companyId),
      item: names(held),
      region: otherRegion ? null : region,
      roomIds: held.map(({ id }) => id),
      stretches: own,
      withoutArea: `房间 ${names(held.filter(({ area }) => !area))} 没有面积，请在楼栋与房间中补上`,
    };
  });
}

/** A company's bill for those days is taken to be this one, unless it clearly names other premises. */
function isFor(bill: ChargedBill, premises: Premises, all: Premises[]): boolean {
  const named = ({ item }: Premises) => matchKey(item) === matchKey(bill.item);
  if (!chargesFor(bill, premises)) return false;
  if (named(premises) || bill.roomIds.some((id) => premises.roomIds.includes(id))) return true;
  return (bill.roomIds.length === 0 || premises.roomIds.length === 0) && !all.some(named);
}

function chargeOf(premises: Premises, prices: PriceBook, days: Period) {
  const { companyId, companyName, item, region, stretches } = premises;
  const gap = (kind: ChargeGap['kind'], message: string): { gap?: ChargeGap; bill?: NewBill } => ({
    gap: { family, kind, companyId, companyName, item, message },
  });
  const priced = stretches.flatMap(({ areaSize, start, end }) =>
    prices.over(family, companyId, { start, end }).map((part) => ({ ...part, areaSize })),
  );
  if (priced.length === 0) return gap('price', '没有适用的物业费单价，请在收费标准中添加');
  if (priced.some(({ areaSize, unitPrice }) => !areaSize && unitPrice !== '0'))
    return gap('area', premises.withoutArea);
  const cost = areaCost(
    priced.map((part) => ({ ...part, areaSize: part.areaSize ?? '0' })),
    days,
  );
  if (cost > MAX_AMOUNT * 100) return gap('area', '算出的费用过大，请核对面积和单价');
  if (cost === 0) return {};
  const { start: periodStart, end: periodEnd } = spanOf(priced);
  const bill: NewBill = {
    family,
    companyId,
    companyName,
    item,
    region,
    periodStart,
    periodEnd,
    cost,
  };
  return { bill };
}

/** The property fees of a month, `yyyy.MM`, that no bill charges for yet. */
export async function propertyCharges(context: WorkContext, rooms: RoomBook, month: string) {
  const { db } = context;
  const [days, prices] = [daysOf(month), await priceBook(db)];
  if (!prices.hasBegun(family, days.end)) return [];
  const holders = await holdersSince(db, days.start);
  const leases = await leased(context, holders, month);
  // A lease that names no registered room is most likely for the rooms that its company is allocated.
  const unlinked = new Set(leases.flatMap((one) => (one.roomIds.length > 0 ? [] : one.companyId)));
  const others = allocated(rooms, holders, days).filter(
    ({ companyId }) => !unlinked.has(companyId),
  );
  const byCompany = ({ companyId }: { companyId: string }) => companyId;
  const billsOf = groupedBy(await chargedBills(db, [family], days), byCompany);

  return [...groupedBy([...leases, ...others], byCompany)].flatMap(([companyId, all]) =>
    all
      .filter((premises) => !billsOf.get(companyId)?.some((bill) => isFor(bill, premises, all)))
      .map((premises) => chargeOf(premises, prices, days)),
  );
}
