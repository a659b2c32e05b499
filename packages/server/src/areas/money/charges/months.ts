import {
  firstDayOf,
  lastDayOf,
  monthAfter,
  monthOfDay,
  parkDate,
  type Period,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';

// Months are `yyyy.MM`.

export const daysOf = (first: string, last = first): Period => ({
  start: firstDayOf(first),
  end: lastDayOf(last),
});

export const isAhead = (month: string, now: Date): boolean => month > monthOfDay(parkDate(now));

/** Meters are read around a month's end: before this day the month just ended is the likely one. */
const READING_FROM = 20;

/** The month that is being read, for whoever names none. */
export async function monthInHand({ db, now }: WorkContext): Promise<string> {
  const today = parkDate(now);
  const month = monthOfDay(today);
  const begun =
    Number(today.slice(8)) >= READING_FROM ||
    (await db
      .selectFrom('meterReadings')
      .select('id')
      .where('month', '=', month)
      .limit(1)
      .executeTakeFirst());
  return begun ? month : monthAfter(month, -1);
}
