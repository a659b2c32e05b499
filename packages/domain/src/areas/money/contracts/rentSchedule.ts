import { addDays, addMonths, type CalendarDate } from '../../../core/calendar/dates.ts';
import type { Period } from '../../../core/calendar/period.ts';
import { toHalfWidth, type Reading } from '../../../core/text/text.ts';
import type { RentCycle } from './contract.ts';
import { monthsBefore, monthsThrough, shareOf, type Months } from './leaseMonths.ts';

/** The longest lease that the Civil Code allows. */
const MAX_TERM_YEARS = 20;

/** What is wrong with a lease's term, if anything. */
export function leaseTermProblem({ start, end }: Period): string | undefined {
  if (end < start) return '的结束日期早于开始日期';
  return end >= addMonths(start, MAX_TERM_YEARS * 12) ? `不能超过${MAX_TERM_YEARS}年` : undefined;
}

export function readFreeMonths(text: string): Reading<number> {
  const digits = /^(\d{1,3})(?:\.0*)?\s*(?:个?月)?$/.exec(toHalfWidth(text))?.[1];
  return digits ? { value: Number(digits) } : { problem: '应为整数个月' };
}

export interface Lease {
  startDate: CalendarDate;
  endDate: CalendarDate;
  cycleMonths: RentCycle;
  /** In fen: the rent of the whole term. */
  amount: number;
}

export interface Instalment extends Period {
  /** Counted from 1. */
  number: number;
  /** In fen. */
  amount: number;
}

function scheduleOver(lease: Lease, { whole, days, monthDays }: Months): Instalment[] {
  const { startDate, endDate, cycleMonths, amount } = lease;
  const weight = whole * monthDays + days;
  // Rounding the running total, and not each period, makes the periods add up to the fen.
  const dueAfter = (month: number) => shareOf(amount, Math.min(month * monthDays, weight), weight);

  const schedule: Instalment[] = [];
  for (let month = 0; month * monthDays < weight; month += cycleMonths) {
    const next = month + cycleMonths;
    schedule.push({
      number: schedule.length + 1,
      start: addMonths(startDate, month),
      end: next * monthDays < weight ? addDays(addMonths(startDate, next), -1) : endDate,
      amount: dueAfter(next) - dueAfter(month),
    });
  }
  return schedule;
}

/**
 * Cuts a lease into the periods that are billed. Whole months cost the same whatever their length,
 * and a last broken month costs its share of days. Each period is counted from the lease's first
 * day, so a lease from 31 January goes on to 28 February and returns to 31 March.
 */
export const rentSchedule = (lease: Lease): Instalment[] =>
  scheduleOver(lease, monthsThrough(lease.startDate, lease.endDate));

/** Rent for some days, in fen. */
export type Charge = Omit<Instalment, 'number'>;

/**
 * The schedule that a lease's bills follow. Stored bills may price a last day such as 29 February
 * as the start of one more month. Such a lease keeps to that, so that its bills still add up.
 */
export function scheduleBilledAs(lease: Lease, billed: readonly Charge[]): Instalment[] {
  const usual = rentSchedule(lease);
  const stubbed = scheduleOver(lease, monthsBefore(lease.startDate, addDays(lease.endDate, 1)));
  const matches = (schedule: Instalment[]) =>
    billed.filter((bill) =>
      schedule.some(({ start, amount }) => start === bill.start && amount === bill.amount),
    ).length;
  return matches(stubbed) > matches(usual) ? stubbed : usual;
}

/**
 * What is left of a charge when its lease ends on `lastDay`, or null if nothing is. Whole months
 * cost the same, and the broken one its share of that month's days.
 */
export function chargeUntil(
  charge: Charge,
  lastDay: CalendarDate,
  leaseStart: CalendarDate,
): Charge | null {
  const { start, end, amount } = charge;
  if (end <= lastDay) return charge;
  if (start > lastDay) return null;
  // A bill that does not begin with one of the lease's months counts its own.
  const first =
    start >= leaseStart && monthsBefore(leaseStart, start).days === 0 ? leaseStart : start;
  const before = monthsBefore(first, start).whole;
  const [used, all] = [monthsThrough(first, lastDay), monthsThrough(first, end)];
  const daysOf = ({ whole, days, monthDays }: Months) => (whole - before) * monthDays + days;
  if (daysOf(used) === 0) return null;
  const share = shareOf(amount, daysOf(used) * all.monthDays, daysOf(all) * used.monthDays);
  return { start, end: lastDay, amount: share };
}
