import type { CalendarDate } from '@biopark/domain';
import type { Db } from '../db/store.ts';
import { companyContacts } from '../workbench/notify.ts';
import type { AppointmentRow } from './tables.ts';

/** The company's screen, open at the tab and the day that show an appointment. */
export const linkTo = ({ path }: { path: string }, date: CalendarDate, tab: 1 | 2): string =>
  `${path}?checkState=${tab}&appointmentDate=${date}`;

/**
 * Who hears about an appointment: its applicant, or the company's administrators once the applicant
 * has left, or both where staff booked it.
 */
export async function peopleOf(
  db: Db,
  { applicantId, companyId, onBehalf }: AppointmentRow,
): Promise<string[]> {
  const member = await db
    .selectFrom('users')
    .select('id')
    .where('id', '=', applicantId)
    .where('companyId', '=', companyId)
    .where('active', '=', 1)
    .executeTakeFirst();
  if (member) return [applicantId];
  return [...(onBehalf ? [applicantId] : []), ...(await companyContacts(db, companyId))];
}
