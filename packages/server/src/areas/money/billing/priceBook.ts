import {
  addDays,
  type BillFamily,
  type CalendarDate,
  type Period,
  type PricedFamily,
} from '@biopark/domain/internal';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import type { Db } from '../../../platform/db/store.ts';

export interface PriceRow {
  id: string;
  family: PricedFamily;
  /** Null for the park's price. */
  companyId: string | null;
  startDate: CalendarDate;
  /** In yuan. Null returns a company to the park's price. */
  unitPrice: string | null;
  note: string | null;
  version: number;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    prices: PriceRow;
  }
}

/** Cuts a period before each of these days that lies within it. */
export function cutAt({ start, end }: Period, days: readonly CalendarDate[]): Period[] {
  const starts = [start, ...new Set(days.filter((day) => day > start && day <= end))].sort();
  return starts.map((from, index) => {
    const next = starts[index + 1];
    return { start: from, end: next ? addDays(next, -1) : end };
  });
}

/** All prices, read once. */
export async function priceBook(db: Db) {
  const rows = await db.selectFrom('prices').selectAll().orderBy('startDate', 'desc').execute();
  const lists = groupedBy(rows, ({ family, companyId }) => `${family}|${companyId ?? ''}`);

  /** The parts of a period that have a price, each with the company's own or else the park's. */
  function over(family: BillFamily, companyId: string, period: Period) {
    const [own = [], park = []] = [companyId, ''].map((id) => lists.get(`${family}|${id}`));
    const changes = [...own, ...park].map(({ startDate }) => startDate);
    return cutAt(period, changes).flatMap((part) => {
      const inForce = (list: PriceRow[]) =>
        list.find(({ startDate }) => startDate <= part.start)?.unitPrice;
      const unitPrice = inForce(own) ?? inForce(park);
      return unitPrice ? { ...part, unitPrice } : [];
    });
  }

  return {
    over,
    /** Nobody knows on which day a meter turned, so a period's first price holds for all of it. */
    forUsage: (family: BillFamily, companyId: string, period: Period): string | undefined =>
      over(family, companyId, period)[0]?.unitPrice,
    hasBegun: (family: BillFamily, day: CalendarDate) =>
      rows.some((price) => price.family === family && price.startDate <= day),
  };
}

export type PriceBook = Awaited<ReturnType<typeof priceBook>>;
