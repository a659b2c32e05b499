// All arithmetic is in UTC on purpose: the machine's time zone must never move a date.

/** `YYYY-MM-DD`. */
export type CalendarDate = string;
/** ISO 8601 in UTC. */
export type Instant = string;

const DAY_MS = 86_400_000;
/** Asia/Shanghai has had no daylight saving since 1991. */
const SHANGHAI_OFFSET_MS = 8 * 3_600_000;

const pad = (value: number, width = 2) => String(value).padStart(width, '0');
const dateAt = (utcMs: number): CalendarDate => new Date(utcMs).toISOString().slice(0, 10);
const partsOf = (date: CalendarDate) => date.split('-').map(Number) as [number, number, number];
const daysInMonth = (year: number, month: number) =>
  new Date(Date.UTC(year, month, 0)).getUTCDate();

/** The date, or null when the calendar has no such day between 1900 and 2199. */
export function calendarDate(year: number, month: number, day: number): CalendarDate | null {
  const exists =
    year >= 1900 &&
    year < 2200 &&
    month >= 1 &&
    month <= 12 &&
    day >= 1 &&
    day <= daysInMonth(year, month);
  return exists ? `${year}-${pad(month)}-${pad(day)}` : null;
}

export const isCalendarDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && calendarDate(...partsOf(text)) !== null;

export const addDays = (date: CalendarDate, days: number): CalendarDate =>
  dateAt(Date.parse(date) + days * DAY_MS);

/** Keeps the day where the month has it: 31 January gives 28 February, and 31 March for two. */
export function addMonths(date: CalendarDate, months: number): CalendarDate {
  const [year, month, day] = partsOf(date);
  return dateAt(
    Date.UTC(year, month - 1 + months, Math.min(day, daysInMonth(year, month + months))),
  );
}

export const startOfMonth = (date: CalendarDate): CalendarDate => `${date.slice(0, 7)}-01`;

export function endOfMonth(date: CalendarDate): CalendarDate {
  const [year, month] = partsOf(date);
  return `${date.slice(0, 7)}-${daysInMonth(year, month)}`;
}

/** The date in the park at an instant. */
export const parkDate = (instant: Instant | Date): CalendarDate =>
  dateAt(new Date(instant).getTime() + SHANGHAI_OFFSET_MS);

/** `YYYY-MM-DD HH:mm` on the park's clock. */
export const formatInstant = (instant: Instant): string =>
  new Date(Date.parse(instant) + SHANGHAI_OFFSET_MS).toISOString().slice(0, 16).replace('T', ' ');

/** The instant at which a date begins in the park. */
export const startOfParkDay = (date: CalendarDate): Instant =>
  new Date(Date.parse(date) - SHANGHAI_OFFSET_MS).toISOString();
