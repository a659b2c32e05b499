import { addDays, addMonths, type CalendarDate } from '../../../core/calendar/dates.ts';
import type { Period } from '../../../core/calendar/period.ts';
import { shiftDecimal } from '../../../core/money/decimal.ts';
import { daysFrom, monthsBefore, monthsThrough, shareOf } from './leaseMonths.ts';
import {
  chargeUntil,
  scheduleBilledAs,
  type Charge,
  type Instalment,
  type Lease,
} from './rentSchedule.ts';

/** An area and a price, from a day until the next stage begins. */
export interface PriceStage {
  from: CalendarDate;
  areaSize: string | null;
  /** Yuan for a square metre and a month. Null carries on the earlier price, with its rises. */
  unitPrice: string | null;
}

/** `amount` is spread over the term, and counts only until a stage names a price. */
export interface PricedLease extends Lease {
  freeMonths?: number | null;
  /** Per cent. */
  yearlyRise?: string | null;
  /** The earliest first. */
  stages: readonly PriceStage[];
}

/** What a lease costs. All amounts are in fen. */
export interface LeaseRent {
  schedule(): Instalment[];
  /** Of any days, as far as the term has them. Adjoining stretches add up to the fen. */
  over(days: Period): number;
  total(): number;
  /** What is left of a charge when the lease ends on `lastDay`, or null if no day is. */
  cut(charge: Charge, lastDay: CalendarDate): Charge | null;
  /** With the rises up to that day; null while the lease is priced by its total. */
  unitPriceOn(day: CalendarDate): string | null;
}

export const UNIT_PRICE_PLACES = 4;

const scaled = (decimal: string, places: number) => BigInt(shiftDecimal(decimal, places));
const rounded = (top: bigint, bottom: bigint) => (2n * top + bottom) / (2n * bottom);
/** In hundredths of a per cent. */
const WHOLE = 10_000n;

interface Rate {
  from: CalendarDate;
  /** In hundredths of a square metre. */
  area: bigint;
  /** In ten-thousandths of a yuan. */
  price: bigint;
  /** The lease year in which that price was named. */
  year: number;
}

const yearOf = ({ startDate }: Lease, day: CalendarDate) =>
  Math.floor(monthsBefore(startDate, day).whole / 12);

function ratesOf(lease: PricedLease): Rate[] {
  const rates: Rate[] = [];
  for (const { from, areaSize, unitPrice } of lease.stages) {
    const named = unitPrice
      ? { price: scaled(unitPrice, UNIT_PRICE_PLACES), year: yearOf(lease, from) }
      : rates.at(-1);
    if (named) rates.push({ ...named, from, area: scaled(areaSize ?? '0', 2) });
  }
  return rates;
}

/** `billed` are its rent bills, which decide how a total is spread; see `scheduleBilledAs`. */
export function leaseRent(lease: PricedLease, billed: readonly Charge[] = []): LeaseRent {
  const { startDate, endDate } = lease;
  const rates = ratesOf(lease);
  const pricedFrom = rates[0]?.from;
  const byTotal = scheduleBilledAs(lease, pricedFrom === startDate ? [] : billed);
  const growth = WHOLE + scaled(lease.yearlyRise ?? '0', 2);

  function risen(value: bigint, per: bigint, rate: Rate, year: number): bigint {
    const rises = BigInt(Math.max(0, year - rate.year));
    return rounded(value * growth ** rises, per * WHOLE ** rises);
  }

  /** What the rates ask for a lease month, or for its first `days`. */
  function monthRent(month: number, days?: number): number {
    if (month < (lease.freeMonths ?? 0)) return 0;
    const first = addMonths(startDate, month);
    const monthDays = daysFrom(first, addMonths(startDate, month + 1));
    const used = days ?? monthDays;
    const daysBefore = (rate: Rate | undefined) =>
      rate ? Math.min(used, Math.max(0, daysFrom(first, rate.from))) : used;
    const weighted = rates.reduce((sum, rate, index) => {
      const monthly = risen(rate.area * rate.price, 10_000n, rate, Math.floor(month / 12));
      return sum + monthly * BigInt(daysBefore(rates[index + 1]) - daysBefore(rate));
    }, 0n);
    return Number(rounded(weighted, BigInt(monthDays)));
  }

  const afterMonths = [0];
  function byRatesUntil(day: CalendarDate): number {
    const { whole, days } = monthsThrough(startDate, day);
    for (let month = afterMonths.length - 1; month < whole; month++)
      afterMonths.push((afterMonths[month] ?? 0) + monthRent(month));
    return (afterMonths[whole] ?? 0) + monthRent(whole, days);
  }

  const byTotalUntil = (day: CalendarDate) =>
    byTotal.reduce((sum, period) => sum + (chargeUntil(period, day, startDate)?.amount ?? 0), 0);

  function until(day: CalendarDate): number {
    const last = day < endDate ? day : endDate;
    return pricedFrom && pricedFrom <= last
      ? byTotalUntil(addDays(pricedFrom, -1)) + byRatesUntil(last)
      : byTotalUntil(last);
  }

  const over = ({ start, end }: Period) => until(end) - until(addDays(start, -1));

  return {
    over,
    total: () => until(endDate),
    schedule: () =>
      pricedFrom ? byTotal.map((period) => ({ ...period, amount: over(period) })) : byTotal,
    cut(charge, lastDay) {
      const { start, end, amount } = charge;
      const spans = start <= lastDay && lastDay < end;
      const priced = pricedFrom && pricedFrom <= end && start >= startDate && end <= endDate;
      const all = spans && priced ? over(charge) : 0;
      if (all === 0) return chargeUntil(charge, lastDay, startDate);
      // A bill that a clerk corrected keeps its proportion to the terms.
      return { start, end: lastDay, amount: shareOf(amount, over({ start, end: lastDay }), all) };
    },
    unitPriceOn(day) {
      const rate = rates.filter(({ from }) => from <= day).at(-1);
      if (!rate) return null;
      return shiftDecimal(`${risen(rate.price, 1n, rate, yearOf(lease, day))}`, -UNIT_PRICE_PLACES);
    },
  };
}
