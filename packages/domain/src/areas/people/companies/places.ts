import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import { bareCall, listCall, stepCall, writeCall } from '../../../core/wire/call.ts';
import type { Company } from './calls.ts';
import type { roomQuerySchema } from './schemas.ts';

/** A province, a city or a district. A city without districts has no children. */
export interface AreaNode {
  id: string;
  areaname: string;
  children: AreaNode[];
}

/** The level between a municipality and its districts. Several share it, so it is never stored. */
export const SYNTHETIC_CITY = '99999';

/** Ends a path in place of a district that the tree lacks, whose name is then typed. */
export const OTHER_DISTRICT = 'other';

/** A building, its floors, and their rooms. */
export interface BuildingNode {
  id: string;
  name: string;
  children: {
    id: string;
    name: string;
    /** A room that is leased from a later day is `taken` too. */
    children: { id: string; name: string; taken: boolean }[];
  }[];
}

export interface RoomPlace {
  region: string;
  building: string;
  /** Negative below ground. */
  floor: number;
}

/** An approved lease that names a room. */
export interface RoomLease {
  id: string;
  contractNo: string;
  company: Company;
  startDate: CalendarDate;
  /** Its last day, which a termination brings forward. */
  endDate: CalendarDate;
}

/** What a room's state and the occupancy are read from. */
export interface RoomStanding {
  /** Square metres, as a decimal. */
  area?: string | null;
  /** The company whose lease covers today, or else the one that the room is allocated to. */
  company: Company | null;
  /** The lease that covers today. */
  lease?: RoomLease | null;
  /** The first lease that starts after today. */
  nextLease?: RoomLease | null;
}

export interface Room extends RoomPlace, RoomStanding {
  id: string;
  version: number;
  number: string;
}

export interface RoomQuery extends InputOf<typeof roomQuerySchema> {}

export interface AreaTotals {
  /** Rooms that are empty today, and leased from a later day. */
  reserved: number;
  /** Square metres, of the rooms that have an area. */
  area: string;
  takenArea: string;
  /** Rooms without an area. */
  unmeasured: number;
  takenUnmeasured: number;
}

export interface RoomTally extends AreaTotals {
  rooms: number;
  taken: number;
}

/** Over all the rooms that match the filters. */
export interface RoomTotals extends Partial<AreaTotals> {
  buildings: number;
  taken: number;
}

/** `numbers` holds one or more room numbers, parted by commas, 、 or spaces. `area` is that of each. */
export type NewRooms = RoomPlace & { numbers: string; area?: string };

/** Without `area` the room keeps its own; null clears it. */
export type RoomEdit = RoomPlace & {
  id: string;
  version: number;
  number: string;
  area?: string | null;
};

export interface BuildingEntry {
  region: string;
  name: string;
}

export type BuildingEdit = BuildingEntry & { id: string; version: number };

export interface Building extends BuildingEntry, RoomTally {
  id: string;
  version: number;
}

export interface MappedRoom extends RoomStanding {
  id: string;
  floor: number;
  number: string;
}

export interface MappedBuilding extends BuildingEntry {
  id: string;
  /** From the lowest floor up, and by number. */
  rooms: MappedRoom[];
}

/** Every building with its rooms, as they stand on a day. */
export interface ParkRooms {
  today: CalendarDate;
  buildings: MappedBuilding[];
}

export const placeCalls = {
  areaTree: bareCall<AreaNode[]>('/area/getAreaTree'),
  buildingTree: bareCall<BuildingNode[]>('/area/getBuildingTree'),
  rooms: listCall<RoomQuery, Room, RoomTotals>('/area/room/getPageList'),
  addRooms: writeCall<NewRooms>('/area/room/add'),
  editRoom: writeCall<RoomEdit>('/area/room/edit'),
  deleteRoom: stepCall('/area/room/delete'),
  roomMap: bareCall<ParkRooms>('/area/room/map'),
  buildings: bareCall<Building[]>('/area/building/list'),
  addBuilding: writeCall<BuildingEntry, { id: string }>('/area/building/add'),
  /** Renames a building, or moves it to another region. Its rooms follow. */
  editBuilding: writeCall<BuildingEdit>('/area/building/edit'),
  /** Only one without rooms. */
  deleteBuilding: stepCall('/area/building/delete'),
};
