import type { CalendarDate, ParkLists } from '@biopark/domain/internal';
import type { Columns } from '../../../platform/imports/columns.ts';
import type { AppointmentRecord } from './queries.ts';
import type { AppointmentRow } from './tables.ts';

/** What differs between visits and laboratory bookings. `Facts` are its own fields on the wire. */
export interface AppointmentKind<Facts> {
  name: AppointmentRow['kind'];
  /** Such as 参观预约. */
  label: string;
  /** The screen on which a company finds its own. */
  path: string;
  /** The form's field that holds the day. */
  dateField: string;
  factsOf(record: AppointmentRecord): Facts;
  /** When and where, in one line. */
  describe(facts: Facts, lists: ParkLists): string;
  /** `now` is `YYYY-MM-DD HH:mm` on the park's clock. */
  isAhead(facts: Facts, now: string): boolean;
  /** What the other one takes that this one wants on the same day, if anything. */
  clash(facts: Facts, other: Facts, lists: ParkLists): string | null;
  exportColumns: Columns;
  toCells(facts: Facts, lists: ParkLists): Record<string, string | null>;
}

/** A new appointment's own part, as it is stored. */
export interface Booked {
  date: CalendarDate;
  particulars: object;
}
