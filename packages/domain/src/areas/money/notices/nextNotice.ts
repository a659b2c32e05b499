import { addMonths, type CalendarDate } from '../../../core/calendar/dates.ts';
import type { BillType } from '../billing/billType.ts';
import type { BillFamily } from '../billing/families.ts';

interface DatedBill {
  family: BillFamily;
  billType: BillType | null;
  payDate: CalendarDate | null;
  periodStart: CalendarDate;
}

export const nextNoticeOn = (today: CalendarDate): CalendarDate => addMonths(today, 1);

/** Whether a notice of this day asks for the bill, since it cannot wait for the next one. */
export function holdsOnNotice(
  { family, billType, payDate, periodStart }: DatedBill,
  today: CalendarDate,
): boolean {
  // What is already being used is billed at once, however long the park allows for paying it.
  if (family !== 'rent' && periodStart <= today) return true;
  // The push gives these a due date, which lies before the next notice.
  if (!payDate && (billType === 'deposit' || billType === 'other')) return true;
  return (payDate ?? periodStart) < nextNoticeOn(today);
}
