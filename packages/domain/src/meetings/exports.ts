export { halfHoursOf } from '../bookings/slots.ts';
export { reservationWords } from '../bookings/words.ts';
export {
  meetingOptionCalls,
  meetingRoomCalls,
  reservationCalls,
  type BusySlot,
  type MeetingEnding,
  type MeetingExtra,
  type MeetingExtraChoice,
  type MeetingNameQuery,
  type MeetingOption,
  type MeetingOptionDraft,
  type MeetingOptionKind,
  type MeetingRoom,
  type MeetingRoomDraft,
  type MeetingRoomEdit,
  type MeetingRoomQuery,
  type MeetingSchedule,
  type MeetingScheduleQuery,
  type NewReservation,
  type Reservation,
  type ReservationDetail,
  type ReservationQuery,
} from './calls.ts';
export { meetingDaysOf, weekdayName } from './days.ts';
export { billedHours, describeExtras, meetingCost, meetingOptionLabels } from './rules.ts';
