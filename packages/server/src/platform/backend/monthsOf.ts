import {
  addMonths,
  firstDayOf,
  monthOfDay,
  parkDate,
  startOfMonth,
  type MonthSpan,
} from '@biopark/domain/internal';
import { invalidFields } from './refusal.ts';

const DEFAULT_MONTHS = 12;
const MAX_MONTHS = 60;

/** A report's months as `yyyy.MM`. An open end is this month, and an open start makes a year. */
export function monthsOf({ startM, endM }: MonthSpan, now: Date): string[] {
  const thisMonth = startOfMonth(parkDate(now));
  const start = startM && firstDayOf(startM);
  const last = endM ? firstDayOf(endM) : start && start > thisMonth ? start : thisMonth;
  const months: string[] = [];
  for (
    let day = start || addMonths(last, 1 - DEFAULT_MONTHS);
    day <= last;
    day = addMonths(day, 1)
  ) {
    if (months.push(monthOfDay(day)) > MAX_MONTHS)
      throw invalidFields({ startM: `一次最多统计 ${MAX_MONTHS} 个月` });
  }
  return months;
}
