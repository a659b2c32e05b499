declare module '../db/store.ts' {
  interface Tables {
    /** Records hold a region by its name. */
    regions: { name: string; position: number; retired: 0 | 1 };
    buildings: { id: string; region: string; name: string; nameKey: string; version: number };
    rooms: RoomRow;
    /** A lease holds these rooms for its term. */
    contractRooms: { contractId: string; roomId: string };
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
