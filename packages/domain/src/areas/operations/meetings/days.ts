import { addDays, isCalendarDate, type CalendarDate } from '../../../core/calendar/dates.ts';
import type { MeetingScheduleQuery } from './calls.ts';

/** Monday is 0. */
const weekdayOf = (date: CalendarDate) => (new Date(date).getUTCDay() + 6) % 7;

export const weekdayName = (date: CalendarDate): string => `周${'一二三四五六日'[weekdayOf(date)]}`;

/** The `chosen` date, and the days that a calendar shows for it. A week starts on Monday. */
export function meetingDaysOf({ mode, date }: MeetingScheduleQuery, today: CalendarDate) {
  const chosen = date && isCalendarDate(date) ? date : today;
  return mode === 'week'
    ? { chosen, first: addDays(chosen, -weekdayOf(chosen)), days: 7 }
    : { chosen, first: chosen, days: 1 };
}
