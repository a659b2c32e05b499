import {
  billFamilies,
  MAX_AMOUNT,
  METERED_FAMILIES,
  monthAfter,
  monthName,
  monthOfDay,
  usageCost,
  usageOf,
  type ChargeGap,
  type Period,
  type ReadingState,
} from '@biopark/domain/internal';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { NewBill } from '../billing/createBills.ts';
import { priceBook, type PriceBook } from '../billing/priceBook.ts';
import { chargedBills, chargesFor, type ChargedBill } from './chargedBills.ts';
import { holdersSince, type Holders } from './holders.ts';
import { itemOf, meterBillFinder } from './meterBills.ts';
import { inService, metersIn, type MeterInMonth } from './meterQueries.ts';
import { daysOf } from './months.ts';
import type { Room, RoomBook } from './roomBook.ts';

interface Case {
  meter: MeterInMonth;
  room: Room;
  item: string;
  /** What its reading measures: this month, and the unread ones before it. */
  period: Period;
  /** Who had the room in that period, in order; null while it stood vacant. */
  payers: (string | null)[];
  /** Who pays, if that is certain. */
  company: { companyId: string | null; companyName: string | null };
  usage: string | null;
}

interface Outcome {
  state: ReadingState;
  /** The bills that charge for the month already, or did until they were deleted. */
  bills?: ChargedBill[];
  planned?: NewBill;
  gap?: Pick<ChargeGap, 'kind' | 'message'>;
}

export type MeterCharge = Case & Outcome;

const blocked = (kind: ChargeGap['kind'], message: string): Outcome => ({
  state: 'blocked',
  gap: { kind, message },
});

/** Of bills for the meter, those that settle the month: its own, or one for each of the room's holders. */
function settling({ meter, payers }: Case, bills: ChargedBill[]): ChargedBill[] {
  const companies = payers.filter((id) => id !== null);
  const whole =
    bills.some(({ meterId }) => meterId === meter.id) ||
    companies.every((id) => bills.some(({ companyId }) => companyId === id));
  return whole ? bills : [];
}

function holderGap({ payers }: Case, holders: Holders): Outcome {
  if (payers.length === 1)
    return blocked('holder', '房间空置却有用量。请在抄表中指定缴费企业，或标为园区承担');
  const names = payers.map((id) => (id ? holders.nameOf(id) : '空置')).join(' → ');
  return blocked(
    'holder',
    `房间在账期内换过使用方（${names}）。请在抄表中指定缴费企业，或按交接读数为各方新增账单`,
  );
}

function priced(known: Case, usage: string, prices: PriceBook): Outcome | undefined {
  const { meter, room, item, period, company } = known;
  const { family, previousReading, currentReading, multiplier } = meter;
  const { companyId, companyName } = company;
  if (!companyId || !companyName) return undefined;
  const unitPrice = prices.forUsage(family, companyId, period);
  if (!unitPrice)
    return blocked('price', `没有适用的${billFamilies[family].label}单价，请在收费标准中添加`);
  const cost = usageCost(usage, unitPrice);
  if (cost > MAX_AMOUNT * 100) return blocked('reading', '算出的费用过大，请核对读数和倍率');
  if (cost === 0) return { state: 'free' };
  return {
    state: 'ready',
    planned: {
      family,
      companyId,
      companyName,
      meterId: meter.id,
      item,
      region: room.region,
      periodStart: period.start,
      periodEnd: period.end,
      previousReading,
      currentReading,
      multiplier,
      unitPrice,
      usage,
      cost,
    },
  };
}

function outcomeOf(
  known: Case,
  month: string,
  charged: ChargedBill[],
  { prices, holders }: { prices: PriceBook; holders: Holders },
): Outcome {
  const { meter, usage, period, payers } = known;
  if (!inService(meter, month)) return { state: 'retired' };
  if (usage === null && meter.monthAfter) return { state: 'carried' };
  const days = daysOf(month);
  const ofMonth = charged.filter((bill) => chargesFor(bill, days));
  const standing = ofMonth.filter(({ deletedAt }) => !deletedAt);
  const billed = settling(known, standing);
  if (billed.length > 0) return { state: 'billed', bills: billed };
  if (settling(known, ofMonth).length > 0) return { state: 'withdrawn', bills: ofMonth };

  if (usage === null)
    return {
      state: 'unread',
      ...(payers.some(Boolean) && {
        gap: { kind: 'reading', message: `还没有${monthName(month)}的读数，请抄表` },
      }),
    };
  if (meter.paidBy === 'park' || usage === '0') return { state: 'free' };

  const earlier = charged.find(
    (bill) => !bill.deletedAt && !chargesFor(bill, days) && chargesFor(bill, period),
  );
  if (earlier) {
    const name = monthName(monthOfDay(earlier.periodEnd));
    return blocked('reading', `${name}已有账单却没有读数，用量会重复计费。请先补录该月的读数`);
  }
  // A bill that the leaver got at the handover is part of what the meter shows.
  if (standing.length > 0)
    return blocked('holder', '本期已有另一方的账单。请按交接读数为其余各方新增账单，或更正该账单');
  return priced(known, usage, prices) ?? holderGap(known, holders);
}

/** Each meter that is in use by a month, `yyyy.MM`, with what that month makes of it. In the rooms' order. */
export async function meterCharges(db: Db, rooms: RoomBook, month: string): Promise<MeterCharge[]> {
  const meters = await metersIn(db, month)
    .where('firstMonth', '<=', month)
    .orderBy('meters.family')
    .orderBy('meters.meterKey')
    .execute();
  if (meters.length === 0) return [];
  function firstOf({ readingId, monthBefore, firstMonth }: MeterInMonth) {
    if (!readingId) return month;
    return monthBefore ? monthAfter(monthBefore, 1) : firstMonth;
  }
  const span = daysOf(meters.map(firstOf).sort()[0] ?? month, month);
  const [prices, holders] = [await priceBook(db), await holdersSince(db, span.start)];
  const billsOf = meterBillFinder(await chargedBills(db, METERED_FAMILIES, span));
  const byRoom = groupedBy(meters, ({ roomId }) => roomId);

  return rooms.all.flatMap((room) =>
    (byRoom.get(room.id) ?? []).map((meter, _, inRoom): MeterCharge => {
      const { currentReading } = meter;
      const others = inRoom.filter(
        (other) => other !== meter && other.family === meter.family && inService(other, month),
      );
      const period = daysOf(firstOf(meter), month);
      const held = [...new Set(holders.tenuresOf(room, period).map(({ companyId }) => companyId))];
      const payers = meter.companyId ? [meter.companyId] : held;
      const companyId = (payers.length === 1 && meter.paidBy !== 'park' && payers[0]) || null;
      const known: Case = {
        meter,
        room,
        item: itemOf(room, meter, others.length > 0),
        period,
        payers,
        company: { companyId, companyName: companyId && holders.nameOf(companyId) },
        usage: currentReading && usageOf({ ...meter, currentReading }, meter.multiplier),
      };
      const concerned = [...new Set([...held, ...payers])].filter((id) => id !== null);
      const charged = billsOf(meter, room, others, concerned);
      return { ...known, ...outcomeOf(known, month, charged, { prices, holders }) };
    }),
  );
}
