import { addDays, formatInstant, parkDate, type CalendarDate } from '../calendar/dates.ts';

/** A stretch of one day. Both ends are `YYYY-MM-DD HH:mm` on the park's clock. */
export interface BookingSlot {
  startTime: string;
  endTime: string;
}

/** A slot as a form holds it. `from` and `to` are `HH:mm`. */
export interface SlotChoice {
  date: CalendarDate;
  from: string;
  to: string;
}

/** Both are `HH:mm`. */
export interface OpeningHours {
  opensAt: string;
  closesAt: string;
}

const STEP_MINUTES = 30;
const MAX_DAYS_AHEAD = 365;

const minutesOf = (clock: string) => Number(clock.slice(0, 2)) * 60 + Number(clock.slice(3));
const clockAt = (minutes: number) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');
const stepStart = (clock: string) => minutesOf(clock) - (minutesOf(clock) % STEP_MINUTES);

export const slotOf = ({ date, from, to }: SlotChoice): BookingSlot => ({
  startTime: `${date} ${from}`,
  endTime: `${date} ${to}`,
});

export const slotChoiceOf = ({ startTime, endTime }: BookingSlot): SlotChoice => ({
  date: startTime.slice(0, 10),
  from: startTime.slice(11, 16),
  to: endTime.slice(11, 16),
});

/** Slots that only touch, one ending as the other starts, do not overlap. */
export const slotsOverlap = (a: BookingSlot, b: BookingSlot): boolean =>
  a.startTime < b.endTime && b.startTime < a.endTime;

export const slotMinutes = ({ from, to }: Pick<SlotChoice, 'from' | 'to'>): number =>
  minutesOf(to) - minutesOf(from);

/** Such as `09:00–11:30`. */
export function slotHours(slot: BookingSlot): string {
  const { from, to } = slotChoiceOf(slot);
  return `${from}–${to}`;
}

/** Such as `2026-03-20 09:00–11:30`. */
export const describeSlot = (slot: BookingSlot): string =>
  `${slotChoiceOf(slot).date} ${slotHours(slot)}`;

/** The half hours of a day that lie wholly within the opening hours. */
export function halfHoursOf(date: CalendarDate, { opensAt, closesAt }: OpeningHours): SlotChoice[] {
  const first = Math.ceil(minutesOf(opensAt) / STEP_MINUTES) * STEP_MINUTES;
  return Array.from(
    { length: Math.floor((minutesOf(closesAt) - first) / STEP_MINUTES) },
    (_, step) => ({
      date,
      from: clockAt(first + step * STEP_MINUTES),
      to: clockAt(first + (step + 1) * STEP_MINUTES),
    }),
  );
}

/** Why a slot cannot be asked for, by field, or null. The half hour under way can still be booked. */
export function slotProblem(
  { date, from, to }: SlotChoice,
  now: Date,
  hours?: OpeningHours,
): Partial<Record<keyof SlotChoice, string>> | null {
  const today = parkDate(now);
  if (date < today) return { date: '预约日期不能早于今天' };
  if (date > addDays(today, MAX_DAYS_AHEAD))
    return { date: `只能预约${MAX_DAYS_AHEAD}天以内的日期` };
  if (to <= from) return { to: '结束时间须晚于开始时间' };
  if (date === today && minutesOf(from) < stepStart(formatInstant(now.toISOString()).slice(11)))
    return { from: '开始时间已过，请重新选择' };
  if (hours && from < hours.opensAt) return { from: `${hours.opensAt} 才开放` };
  return hours && to > hours.closesAt ? { to: `只开放到 ${hours.closesAt}` } : null;
}
