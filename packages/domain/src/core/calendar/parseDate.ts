import { toHalfWidth, type Reading } from '../text/text.ts';
import { calendarDate, parkDate, type CalendarDate } from './dates.ts';

const CHINESE_DIGITS = '〇一二三四五六七八九';
const ENGLISH_MONTHS =
  'january february march april may june july august september october november december'.split(
    ' ',
  );
const WEEKDAY = /[\s,(]*(?:星期|周)[1-6日天]\)?|^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*,?\s/i;
const TIME_OF_DAY =
  /(?:T|\s+|(日))(?:[上下]午 ?)?\d{1,2}(?::\d\d(?::\d\d(?:\.\d+)?)?(?: ?[ap]m)?|[时点](?:\d\d?分)?(?:\d\d?秒)?)$/i;
const ZONED_INSTANT = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)$/;

/** Narrows the text and writes 二〇二四年三月十五日 in figures. */
export function normalizeDateInput(text: string): string {
  return toHalfWidth(text)
    .replace(/^'/, '')
    .replaceAll('。', '.')
    .replace(/[零○]/g, '〇')
    .replace(/[〇一二三四五六七八九]/g, (digit) => String(CHINESE_DIGITS.indexOf(digit)))
    .replace(/(\d?)十(\d?)/g, (_, tens: string, ones: string) => (tens || '1') + (ones || '0'));
}

function existing(year: string, month: string | number, day: string): Reading<CalendarDate> {
  const value = calendarDate(Number(year), Number(month), Number(day));
  return value ? { value } : { problem: '不是真实存在的日期' };
}

/** `15/04/2024` can only be read one way; `05/04/2024` cannot, and is never guessed. */
function yearLast(first: string, second: string, year: string): Reading<CalendarDate> {
  if (Number(first) > 12) return existing(year, second, first);
  if (Number(second) > 12 || Number(first) === Number(second)) return existing(year, first, second);
  return { problem: '分不清月和日，请写成“年-月-日”' };
}

/** From 1, or 0 for a word that begins no month's name. */
const monthNamed = (name: string) =>
  name ? ENGLISH_MONTHS.findIndex((month) => month.startsWith(name.toLowerCase())) + 1 : 0;

function withMonthName(typed: string): Reading<CalendarDate> | undefined {
  // Excel's own short form is 15-Apr-24.
  const text = typed.replace(/^(\d\d?-[a-z]{3}-)(\d\d)$/i, (_, start, year) => `${start}20${year}`);
  const match =
    /^(?<day>\d{1,2})(?:st|nd|rd|th)?[-/\s]?(?<name>[a-z]{3,9})\.?[-/,\s]*(?<year>\d{4})$/i.exec(
      text,
    ) ??
    /^(?<year>\d{4})[-/\s](?<name>[a-z]{3,9})[-/\s](?<day>\d{1,2})$/i.exec(text) ??
    /^(?<name>[a-z]{3,9})\.?\s(?<day>\d{1,2})(?:st|nd|rd|th)?,?\s(?<year>\d{4})$/i.exec(text);
  const { day = '', name = '', year = '' } = match?.groups ?? {};
  const month = monthNamed(name);
  return month > 0 ? existing(year, month, day) : undefined;
}

/** Reads a date as people write it: `2024-4-15`, `2024.04.15`, `2024年4月15日`, `20240415`… */
export function parseDate(text: string): Reading<CalendarDate> {
  const typed = normalizeDateInput(text);
  if (ZONED_INSTANT.test(typed) && !Number.isNaN(Date.parse(typed)))
    return { value: parkDate(typed) };

  const date = typed
    .replace(WEEKDAY, '')
    .replace(TIME_OF_DAY, '$1')
    .replace(/日\s*之?前$/, '日')
    .replace(/^(\d\d)年/, '20$1年');
  const compact = date.replace(/\s*([-/.年月日号])\s*/g, '$1');
  const yearFirst =
    /^(\d{4})[-/.年 ](\d{1,2})[-/.月 ](\d{1,2})[日号.]?$/.exec(compact) ??
    /^(\d{4})(\d\d)(\d\d)$/.exec(compact);
  if (yearFirst) {
    const [, year = '', month = '', day = ''] = yearFirst;
    return existing(year, month, day);
  }
  const [, first, second = '', year = ''] =
    /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/.exec(compact) ?? [];
  if (first) return yearLast(first, second, year);
  return withMonthName(date) ?? { problem: '不是完整的日期，请写成 2026-03-01 这样的格式' };
}

/** Reads a month, such as `2024.03`, `2024年3月` or `202403`, and gives its first day. */
export function parseMonth(text: string): Reading<CalendarDate> {
  const typed = normalizeDateInput(text)
    .replace(/\s/g, '')
    .replace(/^(\d\d)年/, '20$1年');
  const match =
    /^(?<year>\d{4})[-/.年](?<figures>\d{1,2})(?:月[份度]?)?$/.exec(typed) ??
    /^(?<year>\d{4})(?<figures>\d\d)$/.exec(typed) ??
    /^(?<figures>\d{1,2})[-/](?<year>\d{4})$/.exec(typed) ??
    /^(?<name>[a-z]{3,9})[-/.,]*(?<year>\d{4})$/i.exec(typed) ??
    /^(?<year>\d{4})[-/.]?(?<name>[a-z]{3,9})$/i.exec(typed);
  const { year, figures, name = '' } = match?.groups ?? {};
  const month = figures ?? monthNamed(name);
  return year && month
    ? existing(year, month, '1')
    : { problem: '不是月份，请写成 2026.03 这样的格式' };
}
