import type {
  Booking,
  BookingAudit,
  BookingContact,
  BookingHistory,
  BookingStatus,
} from '../../../core/bookings/booking.ts';
import type { BookingSlot, OpeningHours, SlotChoice } from '../../../core/bookings/slots.ts';
import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  bareCall,
  batchCall,
  detailCall,
  listCall,
  readCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { meetingRoomQuerySchema, meetingScheduleSchema } from './schemas.ts';

/** Where rooms are, what they are fitted with, and what can be ordered with them for a price. */
export type MeetingOptionKind = 'place' | 'facility' | 'service';

export interface MeetingOptionDraft {
  name: string;
  /** A place's address, or a description. */
  note?: string;
  /** Only a service has a price, for each of its `unit`. */
  price?: Money;
  unit?: string;
}

export type MeetingOption = MeetingOptionDraft & { id: string; version: number };

export interface MeetingNameQuery extends Partial<Paging> {
  name?: string;
}

export interface MeetingRoomDraft extends OpeningHours {
  name: string;
  placeId: string;
  capacity: number;
  /** For an hour. */
  rate: Money;
  facilityIds: string[];
  note?: string;
}

export type MeetingRoomEdit = MeetingRoomDraft & { id: string; version: number };

export interface MeetingRoom extends MeetingRoomEdit {
  placeName: string;
  facilities: string[];
  /** Open to reservations. */
  available: boolean;
}

export interface MeetingRoomQuery extends InputOf<typeof meetingRoomQuerySchema> {}

export interface BusySlot extends BookingSlot {
  roomId: string;
  status: BookingStatus;
  /** Only for the company that reserved it, and for the rooms' managers. */
  reservation: { id: string; subject: string } | null;
}

export interface MeetingScheduleQuery extends InputOf<typeof meetingScheduleSchema> {}

/** All that a calendar needs for some days. */
export interface MeetingSchedule {
  /** Those that are open. */
  rooms: MeetingRoom[];
  services: MeetingOption[];
  busy: BusySlot[];
}

export interface MeetingExtraChoice {
  /** The service's. */
  id: string;
  quantity: number;
}

/** A service as it was priced when it was ordered. */
export interface MeetingExtra extends MeetingExtraChoice {
  name: string;
  price: Money;
  unit: string;
}

export interface NewReservation extends BookingContact, SlotChoice {
  roomId: string;
  subject: string;
  attendees: number;
  extras: MeetingExtraChoice[];
}

/** Its `title` is the room's name. Once it has ended, its times are the real ones. */
export interface Reservation extends Booking, BookingSlot {
  startTime: string;
  endTime: string;
  subject: string;
  attendees: number;
  placeName: string;
  /** For an hour, as it was when the room was reserved. */
  rate: Money;
  extras: MeetingExtra[];
  /** An estimate until it has ended; from then on, its bill's amount. */
  cost: Money;
  canEnd: boolean;
  /** Once it has ended: the slot that was reserved, and the bill. */
  reserved?: BookingSlot;
  billId?: string;
  /** Whether the caller may correct the ending. */
  canAmend?: boolean;
}

/** A bill that the company has for the room on the meeting's day. */
export interface MeetingBill {
  id: string;
  /** Such as `2026-03-20 09:00-11:30`. */
  useTime: string;
  cost: Money;
  paid: Money;
  /** Whether the company has been sent it. */
  pushed: boolean;
}

export interface ReservationDetail extends Reservation, BookingHistory {
  /** For whoever may end it: the room's hours, and the bills that no other meeting has taken. */
  settling?: { hours: OpeningHours; bills: MeetingBill[] };
}

export interface ReservationQuery extends Partial<Paging> {
  /** Any part of the room's name, the subject or the company's name. */
  searchValue?: string;
  status?: BookingStatus | `${BookingStatus}`;
  /** The day of the meeting. */
  date?: CalendarDate;
}

/** The real times, on the day that was reserved, and what was really used. */
export interface MeetingEnding extends Pick<SlotChoice, 'from' | 'to'> {
  id: string;
  extras: MeetingExtraChoice[];
  /** Confirms times outside the opening hours, or far beyond the reserved slot. */
  unusualHours?: boolean;
  /** Required when the meeting has a bill for another amount: correct that bill, or let it stand. */
  billChoice?: 'revise' | 'keep';
  /** The bill's amount that the choice was made on. The ending is refused if it has changed. */
  billCost?: Money;
}

/** The correction of an ending. */
export interface MeetingAmendment extends MeetingEnding {
  reason: string;
}

const optionCallsAt = (base: string, all = `${base}/all`) => ({
  all: bareCall<MeetingOption[]>(all),
  list: listCall<MeetingNameQuery, MeetingOption>(`${base}/getPageList`),
  add: writeCall<MeetingOptionDraft, { id: string }>(`${base}/add`),
  edit: writeCall<MeetingOption>(`${base}/edit`),
  delete: batchCall(`${base}/delete`),
});

export const meetingOptionCalls = {
  place: optionCallsAt('/service/place', '/api/place/list'),
  facility: optionCallsAt('/api/meetingRoom/facility'),
  service: optionCallsAt('/api/meetingRoom/service'),
};

export const meetingRoomCalls = {
  list: listCall<MeetingRoomQuery, MeetingRoom>('/api/meetingRoom/getPageList'),
  add: writeCall<MeetingRoomDraft, { id: string }>('/api/meetingRoom/add'),
  edit: writeCall<MeetingRoomEdit>('/api/meetingRoom/edit'),
  setAvailable: writeCall<{ id: string; available: 0 | 1 }>('/api/meetingRoom/updateAvailable'),
  delete: batchCall('/api/meetingRoom/delete'),
};

const reservationList = (name: string) =>
  listCall<ReservationQuery, Reservation>(`/api/meetingRoomReserve/${name}`);

export const reservationCalls = {
  schedule: readCall<MeetingScheduleQuery, MeetingSchedule>('/api/meetingRoomReserve/schedule'),
  add: writeCall<NewReservation, { id: string }>('/api/meetingRoomReserve/add'),
  list: reservationList('getPageList'),
  own: reservationList('getMyPageList'),
  /** The meetings that have begun: those still to end, and those that have ended. */
  usage: reservationList('getUsagePageList'),
  detail: detailCall<ReservationDetail>('/api/meetingRoomReserve/getById'),
  audit: writeCall<BookingAudit>('/api/meetingRoomReserve/audit'),
  cancel: stepCall('/api/meetingRoomReserve/cancel'),
  end: writeCall<MeetingEnding, { billId: string; cost: Money }>('/api/meetingRoomReserve/end'),
  amend: writeCall<MeetingAmendment, { billId: string; cost: Money }>(
    '/api/meetingRoomReserve/amend',
  ),
};
