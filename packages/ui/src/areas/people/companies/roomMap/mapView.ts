import {
  matchKey,
  roomStateOf,
  tallyOf,
  type MappedBuilding,
  type MappedRoom,
  type ParkRooms,
  type RoomState,
  type RoomTally,
} from '@biopark/domain/internal';

export interface RoomMapQuery {
  /** A region's name. */
  region?: string;
  /** Shows only this building. */
  buildingId?: string;
  /** Any part of a room's number, of its building's name and number, or of its company's name. */
  keyword?: string;
  /** Shows only the rooms in this state. */
  state?: RoomState | '';
}

export interface StatedRoom extends MappedRoom {
  state: RoomState;
}

export interface BuildingView extends Omit<MappedBuilding, 'rooms'> {
  /** Of all its rooms, whatever the filters. */
  tally: RoomTally;
  /** From the top down, with the rooms that match. */
  floors: { floor: number; rooms: StatedRoom[] }[];
  matching: number;
  /** The most rooms that one of its floors has. */
  width: number;
}

function floorsOf(rooms: StatedRoom[]): BuildingView['floors'] {
  const floors = new Map<number, StatedRoom[]>();
  for (const room of rooms) {
    if (!floors.has(room.floor)) floors.set(room.floor, []);
    floors.get(room.floor)?.push(room);
  }
  return [...floors]
    .map(([floor, some]) => ({ floor, rooms: some }))
    .sort((a, b) => b.floor - a.floor);
}

/** Region and building choose what the figures cover; keyword and state only hide rooms. */
export function mapView(
  { today, buildings }: ParkRooms,
  { region, buildingId, keyword = '', state }: RoomMapQuery,
) {
  const key = matchKey(keyword);
  const counts: Record<RoomState, number> = { taken: 0, ending: 0, reserved: 0, free: 0 };
  const views = buildings
    .filter((one) => (!region || one.region === region) && (!buildingId || one.id === buildingId))
    .map(({ rooms, ...building }): BuildingView => {
      const stated = rooms.map((room) => ({ ...room, state: roomStateOf(room, today) }));
      const found = stated.filter(
        ({ number, company, nextLease }) =>
          !key ||
          [building.name + number, company?.name, nextLease?.company.name].some(
            (text) => text && matchKey(text).includes(key),
          ),
      );
      for (const room of found) counts[room.state] += 1;
      const matching = found.filter((room) => !state || room.state === state);
      const width = Math.max(0, ...floorsOf(stated).map((floor) => floor.rooms.length));
      return {
        ...building,
        tally: tallyOf(rooms),
        floors: floorsOf(matching),
        matching: matching.length,
        width,
      };
    });
  return {
    tallies: views.map(({ tally }) => tally),
    counts,
    shown: views.filter(({ matching }) => matching > 0 || !(key || state)),
  };
}

/** The first buildings that together have about `most` rooms, and at least one. */
export function firstBuildings(buildings: BuildingView[], most: number): BuildingView[] {
  let rooms = 0;
  return buildings.filter(({ matching }, index) => (rooms += matching) <= most || index === 0);
}
