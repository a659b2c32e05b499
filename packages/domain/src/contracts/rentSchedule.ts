import { addDays, addMonths, type CalendarDate } from '../calendar/dates.ts';
import type { Period } from '../calendar/period.ts';
import type { RentCycle } from './contract.ts';

/** The longest lease that the Civil Code allows. */
const MAX_TERM_YEARS = 20;

/** What is wrong with a lease's term, if anything. */
export function leaseTermProblem({ start, end }: Period): string | undefined {
  if (end < start) return '的结束日期早于开始日期';
  return end >= addMonths(start, MAX_TERM_YEARS * 12) ? `不能超过${MAX_TERM_YEARS}年` : undefined;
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

const daysFrom = (first: CalendarDate, last: CalendarDate) =>
  (Date.parse(last) - Date.parse(first)) / 86_400_000;

/**
 * Cuts a lease into the periods that are billed. Whole months cost the same whatever their length,
 * and a last broken month costs its share of days. Each period is counted from the lease's first
 * day, so a lease from 31 January goes on to 28 February and returns to 31 March.
 */
export function rentSchedule({ startDate, endDate, cycleMonths, amount }: Lease): Instalment[] {
  const after = addDays(endDate, 1);
  let months = 0;
  while (addMonths(startDate, months + 1) <= after) months++;
  const brokenStart = addMonths(startDate, months);
  const monthWeight = daysFrom(brokenStart, addMonths(startDate, months + 1));
  const weight = months * monthWeight + daysFrom(brokenStart, after);

  // Rounding the running total, and not each period, makes the periods add up to the fen.
  const dueAfter = (month: number) => {
    const share = BigInt(amount) * BigInt(Math.min(month * monthWeight, weight));
    return Number((2n * share + BigInt(weight)) / (2n * BigInt(weight)));
  };

  const schedule: Instalment[] = [];
  for (let month = 0; addMonths(startDate, month) <= endDate; month += cycleMonths) {
    const next = addMonths(startDate, month + cycleMonths);
    schedule.push({
      number: schedule.length + 1,
      start: addMonths(startDate, month),
      end: next < after ? addDays(next, -1) : endDate,
      amount: dueAfter(month + cycleMonths) - dueAfter(month),
    });
  }
  return schedule;
}
