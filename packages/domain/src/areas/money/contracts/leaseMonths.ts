import { addDays, addMonths, endOfMonth, type CalendarDate } from '../../../core/calendar/dates.ts';

// A lease's months are counted from its first day, whatever the calendar's.

export const daysFrom = (first: CalendarDate, last: CalendarDate) =>
  (Date.parse(last) - Date.parse(first)) / 86_400_000;

/** A length of time: whole months, and `days` of the next month, which has `monthDays`. */
export interface Months {
  whole: number;
  days: number;
  monthDays: number;
}

/** From `first` up to the day before `after`. */
export function monthsBefore(first: CalendarDate, after: CalendarDate): Months {
  // No month has more than 31 days, so the count can start from here.
  let whole = Math.max(0, Math.floor(daysFrom(first, after) / 31));
  while (addMonths(first, whole + 1) <= after) whole++;
  const brokenStart = addMonths(first, whole);
  return {
    whole,
    days: daysFrom(brokenStart, after),
    monthDays: daysFrom(brokenStart, addMonths(first, whole + 1)),
  };
}

/** Both days included. The last day of a month that lacks the first's day completes a month. */
export function monthsThrough(first: CalendarDate, last: CalendarDate): Months {
  const completes = last === endOfMonth(last) && last.slice(8) < first.slice(8);
  return monthsBefore(first, completes ? last : addDays(last, 1));
}

/** Rounded half up. */
export const shareOf = (fen: number, part: number, whole: number) =>
  Number((2n * BigInt(fen) * BigInt(part) + BigInt(whole)) / (2n * BigInt(whole)));
