import { addDays, type CalendarDate } from '../../../core/calendar/dates.ts';
import type { BillFamily } from './families.ts';

/** What a push allows for a bill that has no due date. */
const DAYS_TO_PAY = 15;

interface BillDates {
  family: BillFamily;
  periodStart: CalendarDate;
  periodEnd: CalendarDate;
  payDate?: CalendarDate | null;
}

/** As text, which is all that a comparison needs and is quick over a long sheet. */
const yearsOn = (date: CalendarDate, years: number) =>
  String(Number(date.slice(0, 4)) + years).padStart(4, '0') + date.slice(4);

/** The due date that a push on this day gives. */
export const dueDateFrom = (today: CalendarDate): CalendarDate => addDays(today, DAYS_TO_PAY);

/** Dates that are possible, and more likely a slip of the year. */
export function dateDoubts(
  { family, periodStart, periodEnd, payDate }: BillDates,
  today: CalendarDate,
): { column: string; message: string }[] {
  const period = family === 'meetingRoom' ? '使用时间' : '账期';
  // A lease is billed for its whole term at once.
  const ahead = family === 'rent' ? 20 : 3;
  const doubts: [column: string, message: string | false][] = [
    [period, periodEnd > yearsOn(today, ahead) && `${period}到 ${periodEnd}，远在今天之后`],
    [period, periodStart < yearsOn(today, -10) && `${period}始于 ${periodStart}，已过去十年以上`],
  ];
  if (payDate) {
    const latest = yearsOn(periodEnd > today ? periodEnd : today, 1);
    doubts.push(
      [
        '缴费日期',
        payDate <= yearsOn(periodStart, -1) && `缴费日期 ${payDate} 比${period}早一年以上`,
      ],
      ['缴费日期', payDate > latest && `缴费日期 ${payDate} 比${period}晚一年以上`],
    );
  }
  return doubts.flatMap(([column, message]) =>
    message ? { column, message: `${message}，请核对年份` } : [],
  );
}
