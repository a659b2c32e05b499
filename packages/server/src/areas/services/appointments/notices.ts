import type { CalendarDate } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import type { AppointmentRow } from './tables.ts';

/** The company's screen, open at the tab and the day that show an appointment. */
export const linkTo = ({ path }: { path: string }, date: CalendarDate, tab: 1 | 2): string =>
  `${path}?checkState=${tab}&appointmentDate=${date}`;

/** Who hears about an appointment: the company's people, and the staff member who booked for them. */
export async function peopleOf(
  db: Db,
  { applicantId, companyId, onBehalf }: AppointmentRow,
): Promise<string[]> {
  const followers = await followersOf(db, applicantId, companyId);
  return onBehalf ? [applicantId, ...followers] : followers;
}
