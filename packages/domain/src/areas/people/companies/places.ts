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
    children: { id: string; name: string; taken: boolean }[];
  }[];
}

export interface RoomPlace {
  region: string;
  building: string;
  /** Negative below ground. */
  floor: number;
}

export interface Room extends RoomPlace {
  id: string;
  version: number;
  number: string;
  company: Company | null;
}

export interface RoomQuery extends InputOf<typeof roomQuerySchema> {}

/** Over all the rooms that match the filters. */
export interface RoomTotals {
  buildings: number;
  taken: number;
}

/** `numbers` holds one or more room numbers, parted by commas, 、 or spaces. */
export type NewRooms = RoomPlace & { numbers: string };

export type RoomEdit = RoomPlace & { id: string; version: number; number: string };

export const placeCalls = {
  areaTree: bareCall<AreaNode[]>('/area/getAreaTree'),
  buildingTree: bareCall<BuildingNode[]>('/area/getBuildingTree'),
  rooms: listCall<RoomQuery, Room, RoomTotals>('/area/room/getPageList'),
  addRooms: writeCall<NewRooms>('/area/room/add'),
  editRoom: writeCall<RoomEdit>('/area/room/edit'),
  deleteRoom: stepCall('/area/room/delete'),
};
