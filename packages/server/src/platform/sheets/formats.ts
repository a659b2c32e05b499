import { addDays } from '@biopark/domain/internal';
import { format } from 'numfmt';
import { SERIAL_EPOCH, textOf, type Cell } from './workbook.ts';

const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 109_574;

/** Some writers store a format as Chinese Excel spells it on screen, with `!` for the backslash. */
const inFileSpelling = (code: string): string =>
  code
    .replace(/("[^"]*"|\\.)|!(.)/g, (_, literal?: string, sign?: string) => literal ?? `\\${sign}`)
    .replace(/G\/通用格式/g, 'General')
    .replace(/\[(?:.色|洋红|颜色 ?\d+)\]/g, '');

function describe(code: string) {
  // Quoted text, escapes and [colour] or [locale] parts may hold any letter.
  const bare = code.replace(/"[^"]*"|[\\!_*].|\[[^\]]*\]|General|USD|HKD|CNY/gi, '');
  return {
    pattern: inFileSpelling(code),
    isDate: /[yd]|mmm|^m+月?(;@)?$/i.test(bare),
    showsDay: /d/i.test(bare),
    changesText: (bare.includes('@') && code !== '@') || bare.split(';').length > 3,
  };
}

const MAX_REMEMBERED = 1000;
const described = new Map<string, ReturnType<typeof describe>>();

function formatOf(code: string) {
  const description = described.get(code) ?? describe(code);
  if (described.size < MAX_REMEMBERED) described.set(code, description);
  return description;
}

const UNKNOWN = '\0';

const show = (value: string | number, pattern: string): string =>
  format(pattern, value, { throws: false, invalid: UNKNOWN }).trim();

const unseen = (value: string | number, shown: string): Cell => ({
  kind: 'unusable',
  shown: textOf(value),
  problem: `${shown === UNKNOWN ? '的单元格格式无法识别' : '被单元格格式隐藏了'}，请把格式改为“常规”后核对`,
});

function timeOf(serial: number): { time?: string } {
  const seconds = Math.round((serial % 1) * 86_400) % 86_400;
  const time = new Date(seconds * 1000).toISOString().slice(11, 16);
  return time === '00:00' ? {} : { time };
}

/** A number as its format shows it. */
export function formattedNumber(value: number, code: string, date1904: boolean): Cell {
  if (code === 'General' || code === '@') return value;
  const { pattern, isDate, showsDay } = formatOf(code);
  if (isDate && value >= 1 && value <= LAST_SERIAL) {
    // Counted in days: a local Date would shift with the time zone.
    const days = Math.floor(value + 1e-6) + (date1904 ? DAYS_FROM_1900_TO_1904 : 0);
    return {
      kind: 'date',
      date: addDays(SERIAL_EPOCH, days),
      monthOnly: !showsDay,
      ...timeOf(value),
    };
  }
  // 20240301 typed into a column of dates is beyond the calendar, and has nothing else to show.
  if (isDate && value > LAST_SERIAL) return value;
  const shown = show(value, pattern);
  if (shown === UNKNOWN || (shown === '' && value !== 0)) return unseen(value, shown);
  return shown === String(value) ? value : { kind: 'formatted', value, shown };
}

/** Text as its format shows it: `"A1-"@` adds to it, and `;;;` hides it. */
export function formattedText(text: string, code: string): Cell | null {
  if (text === '') return null;
  if (code === 'General' || !formatOf(code).changesText) return text;
  const shown = show(text, formatOf(code).pattern);
  return shown === UNKNOWN || shown === '' ? unseen(text, shown) : shown;
}
