import type { Reading } from '../text/text.ts';
import { addMonths, calendarDate, endOfMonth, type CalendarDate } from './dates.ts';
import { normalizeDateInput, parseDate, parseMonth } from './parseDate.ts';

/** Both ends are included. */
export interface Period {
  start: CalendarDate;
  end: CalendarDate;
}

/** `2024.03.01-2024.03.31`. */
export const formatPeriod = ({ start, end }: Period): string =>
  `${start.replaceAll('-', '.')}-${end.replaceAll('-', '.')}`;

const SEPARATOR = /[-~〜–—−―→至到]+|\bto\b|\s\/\s/gi;
/** `3月`, `3月1日-3月31日` or `March`. */
const YEARLESS = /^(?!.*(?:\d{4}|年))(?:\d\d?(?:$|\s*月|[-~]\d\d?月)|[a-z]{3,9}$)/i;
const LONGEST_SPELLING = 80;

const months = (start: CalendarDate, count: number): Period => ({
  start,
  end: endOfMonth(addMonths(start, count - 1)),
});

/** A month, a quarter, a half-year or a year. */
function namedPeriod(text: string): Period | undefined {
  const month = parseMonth(text).value;
  if (month) return months(month, 1);
  const match = /^(\d{4})(?:年?-?Q([1-4])|年第?([1-4])季度?|年([上下])半年|年(?:度|全年))$/i.exec(
    text.replace(/\s/g, '').replace(/^(Q[1-4])[-/]?(\d{4})$/i, '$2$1'),
  );
  if (!match) return undefined;
  const quarter = match[2] ?? match[3];
  const [first, count] = quarter
    ? [Number(quarter) * 3 - 2, 3]
    : [match[4] === '下' ? 7 : 1, match[4] ? 6 : 12];
  const start = calendarDate(Number(match[1]), first, 1);
  return start ? months(start, count) : undefined;
}

/** An end without a year that falls shortly after New Year, as in `2023.12.26-01.25`, is next year's. */
function yearlessEnd(start: CalendarDate, read: (year: number) => CalendarDate | undefined) {
  const year = Number(start.slice(0, 4));
  const next = read(year + 1);
  return next && next <= addMonths(start, 6) ? next : read(year);
}

/** The end may leave out what it shares with the start: `2024.03.01-03.31`, `2024年3月1日-31日`. */
function dayRange(left: string, right: string): Period | undefined {
  // In English the year stands last: `Mar 1 - Mar 31, 2024`.
  const year = /[a-z]/i.test(left) ? /\d{4}$/.exec(right)?.[0] : undefined;
  const start = parseDate(left).value ?? (year && parseDate(`${left} ${year}`).value);
  if (!start) return undefined;
  const inYear = (figures: number) => parseDate(`${figures}-${right}`).value;
  const end =
    parseDate(right).value ??
    yearlessEnd(start, inYear) ??
    parseDate(start.slice(0, 8) + right).value;
  return end ? { start, end } : undefined;
}

function monthRange(left: string, right: string): Period | undefined {
  const year = /^[a-z]+$/i.test(left) ? (/\d{4}$/.exec(right)?.[0] ?? '') : '';
  const start = parseMonth(left + year).value;
  if (!start) return undefined;
  // Without 月, "2024-03-05" is a single day and not March to May.
  const inYear = (figures: number) =>
    right.includes('月') ? parseMonth(`${figures}-${right}`).value : undefined;
  const end = parseMonth(right).value ?? yearlessEnd(start, inYear);
  return end ? { start, end: endOfMonth(end) } : undefined;
}

/** A dash may stand inside a date or between two, so every separator is tried as the middle. */
function range(text: string): Period | undefined {
  for (const { index, 0: separator } of text.matchAll(SEPARATOR)) {
    const left = text.slice(0, index).trim();
    const right = text.slice(index + separator.length).trim();
    const period = dayRange(left, right) ?? monthRange(left, right);
    if (period) return period;
  }
  // A space or a slash parts two dates only where the second begins with its year.
  const [, left, right = ''] = /^(.{8,}?)[\s/]+(\d{4}\D.*)$/.exec(text) ?? [];
  return left ? dayRange(left, right) : undefined;
}

/** Reads a billing period as people write it: two dates, two months, or one month or quarter. */
export function parsePeriod(text: string): Reading<Period> {
  const typed = normalizeDateInput(text)
    .replace(/^(?:自|从|from\s)|起(?=\s*[至到])|止$/gi, '')
    .replace(/(\d)to(?=\d)/i, '$1 to ');
  // A single date must not be split at its own dashes.
  const readable = typed.length <= LONGEST_SPELLING && !parseDate(typed).value;
  const period = readable ? (namedPeriod(typed) ?? range(typed)) : undefined;
  if (!period && YEARLESS.test(typed)) return { problem: '缺少年份，请写成“2026年3月”这样的格式' };
  if (!period) return { problem: '不是有效的起止日期，请写成 2026.03.01-2026.03.31 这样的格式' };
  return period.start <= period.end ? { value: period } : { problem: '的结束日期早于开始日期' };
}
