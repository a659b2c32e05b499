import type { MeetingScheduleQuery } from '@biopark/domain/internal';

/** Every room on one day, or one room over a week. */
export interface MeetingCalendarView extends MeetingScheduleQuery {
  /** The day's place. @default all */
  placeId?: string;
  /** The week's room. @default the first */
  roomId?: string;
}
