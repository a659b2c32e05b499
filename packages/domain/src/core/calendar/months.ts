import { addMonths, endOfMonth, type CalendarDate } from './dates.ts';

// A month is `yyyy.MM`, as the specs' filters write it.

export const monthOfDay = (day: CalendarDate): string => day.slice(0, 7).replace('-', '.');

export const firstDayOf = (month: string): CalendarDate => `${month.replace('.', '-')}-01`;

export const lastDayOf = (month: string): CalendarDate => endOfMonth(firstDayOf(month));

export const monthAfter = (month: string, count = 1): string =>
  monthOfDay(addMonths(firstDayOf(month), count));

/** Such as 2026年3月. */
export const monthName = (month: string): string =>
  `${month.slice(0, 4)}年${Number(month.slice(5))}月`;
