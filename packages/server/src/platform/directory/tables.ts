import type { CalendarDate } from '@biopark/domain/internal';
import type { Generated } from 'kysely';

declare module '../db/store.ts' {
  interface Tables {
    /** Records hold a region by its name. */
    regions: { name: string; position: number; retired: 0 | 1 };
    buildings: { id: string; region: string; name: string; nameKey: string; version: number };
    rooms: RoomRow;
    /** Until the day before, the room was allocated to the company `formerId`, or to none. */
    allocationChanges: { id: string; roomId: string; formerId: string | null; changedOn: string };
    /** A lease holds these rooms for its term, or for the part of it that its changes leave. */
    contractRooms: {
      contractId: string;
      roomId: string;
      /** 1 once the lease is over and its end has no more say in whom the room is allocated to. */
      released: Generated<0 | 1>;
      /** The day of the change that added the room. For the others it lies before every lease. */
      heldFrom: Generated<CalendarDate>;
      /** The day before the change that gave the room up. */
      heldUntil: CalendarDate | null;
    };
  }
}

export interface RoomRow {
  id: string;
  buildingId: string;
  floor: number;
  number: string;
  /** The number's `matchKey`. */
  numberKey: string;
  /** In hundredths of a square metre. */
  area: number | null;
  version: number;
  /** The company that it is allocated to. `placedRooms` says who holds it, leases included. */
  companyId: string | null;
}
