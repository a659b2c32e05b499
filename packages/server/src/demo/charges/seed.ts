import {
  addMonths,
  matchKey,
  METERED_FAMILIES,
  monthOfDay,
  shiftDecimal,
  startOfMonth,
} from '@biopark/domain/internal';
import type { PriceRow } from '../../areas/money/billing/priceBook.ts';
import type { MeterRow, ReadingRow } from '../../areas/money/charges/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoPark } from '../demoPark.ts';

/** One company in so many has not been read this month. */
const UNREAD_EVERY = 8;

/** Invented. Water and electricity cost what the bills' seed charges. */
function pricesOf({ now, today, months, companies }: DemoPark): PriceRow[] {
  const month = (offset: number) => addMonths(startOfMonth(today), offset);
  const prices: Omit<PriceRow, 'id' | 'version' | 'companyId' | 'note'>[] = [
    { family: 'water', startDate: month(-months), unitPrice: '4.5' },
    { family: 'wattage', startDate: month(-months), unitPrice: '0.8' },
    { family: 'wattage', startDate: month(2), unitPrice: '0.83' },
    { family: 'propertyManage', startDate: month(0), unitPrice: '6' },
  ];
  const own = {
    family: 'propertyManage',
    startDate: month(0),
    unitPrice: '5',
    companyId: companies[2]?.id ?? null,
    note: '招商协议约定的优惠价',
  } as const;
  return [...prices.map((price) => ({ ...price, companyId: null, note: null })), own].map(
    (price) => ({ ...price, id: newId(now), version: 1 }),
  );
}

/** A water and an electricity meter for each company. Last month's readings give its bills' usage. */
export async function seedCharges(park: DemoPark): Promise<void> {
  const { db, now, today, random, companies } = park;
  await insertAll(db, 'prices', pricesOf(park));
  const billed = addMonths(startOfMonth(today), -1);
  const bills = await db
    .selectFrom('bills')
    .select(['family', 'companyId', 'usage'])
    .where('family', 'in', METERED_FAMILIES)
    .where('periodStart', '=', billed)
    .where('deletedAt', 'is', null)
    .execute();
  const usages = new Map(bills.map((bill) => [bill.family + bill.companyId, bill.usage]));
  const [meters, readings]: [MeterRow[], ReadingRow[]] = [[], []];
  const shown = (hundredths: number) => shiftDecimal(String(hundredths), -2);

  for (const [index, company] of companies.entries())
    for (const family of METERED_FAMILIES) {
      const [room, usage] = [company.rooms[0], usages.get(family + company.id)];
      if (!room || !usage) continue;
      const multiplier = family === 'wattage' && index % 3 === 0 ? 10 : 1;
      const turned = Math.round((Number(usage) * 100) / multiplier);
      const initial = turned * random.between(8, 20);
      const meterNo = `${family === 'water' ? 'S' : 'D'}${1001 + index}`;
      const meterId = newId(now);
      meters.push({
        id: meterId,
        family,
        roomId: room.id,
        meterNo,
        meterKey: matchKey(meterNo),
        multiplier: String(multiplier),
        firstMonth: monthOfDay(billed),
        initialReading: shown(initial),
        lastMonth: null,
        importId: null,
        version: 1,
      });
      const read = (day: string, hundredths: number) =>
        readings.push({
          id: newId(now),
          meterId,
          month: monthOfDay(day),
          currentReading: shown(hundredths),
          oldReading: null,
          newReading: null,
          paidBy: 'holder',
          companyId: null,
        });
      read(billed, initial + turned);
      if (index % UNREAD_EVERY !== 1)
        read(today, initial + turned + 10 * Math.round((turned * random.between(85, 115)) / 1000));
    }
  await insertAll(db, 'meters', meters);
  await insertAll(db, 'meterReadings', readings);
}
