import type { BookingStatus, BookingWords, Permission } from '@biopark/domain/internal';
import type { Subject } from '../backend/tables.ts';

/** What differs between booking a device, a service and a meeting room. */
export interface BookingKind {
  /** Such as 设备预约. */
  label: string;
  subject: Subject;
  words: BookingWords;
  /** Its holders decide: staff any booking, a company those of what it owns. */
  handlers: Permission;
  /** The statuses in which a booking keeps others out of its slot. */
  holding: readonly BookingStatus[];
  /** The screens of the applicant and of whoever decides. */
  ownPath: string;
  deskPath: string;
}
