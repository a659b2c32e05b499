export type { MeetingCalendarView } from './calendarView.ts';
export { MeetingCalendar, type MeetingCalendarProps } from './MeetingCalendar.tsx';
export { MeetingOptionTable, type MeetingOptionTableProps } from './MeetingOptionTable.tsx';
export { MeetingRoomTable, type MeetingRoomTableProps } from './MeetingRoomTable.tsx';
export { ReservationList, type ReservationListProps } from './ReservationList.tsx';
export type { ReservationCallbacks } from './reservationParts.tsx';
