import { matchKey, type Reading } from '@biopark/domain/internal';
import type { Db } from '../../../platform/db/store.ts';
import { namedRooms, roomFinderAmong } from '../../../platform/directory/roomFinder.ts';
import { inReadingOrder, roomNamer } from '../../../platform/directory/roomNames.ts';

/** Every room under the name that meters, sheets and bills give it, in reading order. */
export async function roomBook(db: Db) {
  const nameOf = await roomNamer(db);
  const rows = await namedRooms(db).select('rooms.buildingId').execute();
  const all = rows
    .map((room) => ({ ...room, name: nameOf(room) }))
    .sort((a, b) => inReadingOrder(a.building, b.building) || inReadingOrder(a.name, b.name));
  const byId = new Map(all.map((room) => [room.id, room]));
  const byName = new Map(all.map((room) => [matchKey(room.name), room]));
  const find = roomFinderAmong(all);
  return {
    all,
    byId,
    /** The one room that a text means. */
    named(text: string): Reading<(typeof all)[number]> {
      const exact = byName.get(matchKey(text));
      if (exact) return { value: exact };
      const { rooms, problem } = find(text);
      if (!rooms) return { problem };
      const value = rooms.length === 1 ? byId.get(rooms[0]?.id ?? '') : undefined;
      return value ? { value } : { problem: '一块表只能属于一个房间' };
    },
  };
}

export type RoomBook = Awaited<ReturnType<typeof roomBook>>;
export type Room = RoomBook['all'][number];
