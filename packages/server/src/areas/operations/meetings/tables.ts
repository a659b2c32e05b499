import type { Instant, MeetingOptionKind, OpeningHours } from '@biopark/domain/internal';

interface NamedRow {
  id: string;
  name: string;
  nameKey: string;
  note: string | null;
  version: number;
  deletedAt: Instant | null;
}

export interface OptionRow extends NamedRow {
  kind: MeetingOptionKind;
  /** In fen. */
  price: number | null;
  unit: string | null;
}

export interface MeetingRoomRow extends NamedRow, OpeningHours {
  placeId: string;
  capacity: number;
  /** Fen for an hour. */
  rate: number;
  /** A JSON array. It may name facilities that have since been deleted. */
  facilityIds: string;
  available: 0 | 1;
}

/** Reservations are rows of `bookings`. */
declare module '../../../platform/db/store.ts' {
  interface Tables {
    meetingOptions: OptionRow;
    meetingRooms: MeetingRoomRow;
  }
}
