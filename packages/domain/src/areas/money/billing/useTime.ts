import { formatInstant } from '../../../core/calendar/dates.ts';
import { normalizeDateInput, parseDate } from '../../../core/calendar/parseDate.ts';
import type { Reading } from '../../../core/text/text.ts';

const CLOCK = String.raw`(上午|中午|下午|晚上)? ?(\d{1,2})(?:[:点时](\d\d|半)?分?)(?::\d\d)? ?([ap]m)?`;
const TIMES = new RegExp(`^${CLOCK}(?: ?[-~〜–—至到]+ ?${CLOCK})?$`, 'i');
const TIMES_START = /(?:T|\s+)(?=(?:上午|中午|下午|晚上)? ?\d{1,2}[:点时])/;
const ZONED = /^\d{4}-\d\d-\d\d[T ][\d:.]+(?:Z|\+\d\d:?\d\d)$/;

function clockOf([half = '', hour = '', minute = '00', suffix = '']: (string | undefined)[]) {
  const afternoon = /下午|晚上|pm/i.test(half + suffix) || (half === '中午' && Number(hour) < 3);
  const shifted = afternoon && Number(hour) < 12 ? Number(hour) + 12 : Number(hour);
  const hours = /am/i.test(suffix) ? shifted % 12 : shifted;
  const minutes = minute === '半' ? '30' : minute;
  return hours < 24 && Number(minutes) < 60 ? `${String(hours).padStart(2, '0')}:${minutes}` : null;
}

/** Reads `9:00`, `下午2点半` or `9:00-11:30` into `HH:mm` or `HH:mm-HH:mm`. */
export function parseUseHours(text: string): Reading<string> {
  const parts = TIMES.exec(normalizeDateInput(text))?.slice(1);
  // Either end may say for both that they are in the afternoon.
  const sharesSuffix = Number(parts?.[1]) % 12 <= Number(parts?.[5]) % 12;
  const start = parts
    ? clockOf([...parts.slice(0, 3), parts[3] ?? (sharesSuffix ? parts[7] : undefined)])
    : null;
  const end = parts?.[5] ? clockOf([parts[4] ?? parts[0], ...parts.slice(5)]) : undefined;
  if (!start || end === null) return { problem: '不是有效的时间，请写成 09:00-11:00 这样的格式' };
  if (end === undefined) return { value: start };
  return start < end ? { value: `${start}-${end}` } : { problem: '的结束时间须晚于开始时间' };
}

/** Reads when a meeting room was used: a date, then perhaps a time or two. */
export function parseUseTime(text: string): Reading<string> {
  const typed = normalizeDateInput(text).replace(/[日号]/, '$& ');
  if (ZONED.test(typed) && !Number.isNaN(Date.parse(typed))) return { value: formatInstant(typed) };
  const split = TIMES_START.exec(typed);
  const date = parseDate(typed.slice(0, split?.index));
  if (!split || date.value === undefined) return date;
  const hours = parseUseHours(typed.slice(split.index + split[0].length));
  return hours.value === undefined ? hours : { value: `${date.value} ${hours.value}` };
}
