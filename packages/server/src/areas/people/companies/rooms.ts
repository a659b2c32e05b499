import {
  floorName,
  matchKey,
  type BuildingNode,
  type CalendarDate,
  type RoomPlace,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import type { RoomRow } from '../../../platform/directory/tables.ts';
import { buildingIdOf } from './buildings.ts';

export type NewRoom = RoomPlace &
  Pick<RoomRow, 'number'> &
  Partial<Pick<RoomRow, 'area' | 'companyId'>>;

/** Stores rooms, and the buildings that they need. Gives them in the same order. */
export async function createRooms(
  db: Db,
  now: Date,
  rooms: readonly NewRoom[],
): Promise<RoomRow[]> {
  const buildingIds = new Map<string, string>();
  const rows: RoomRow[] = [];
  for (const { floor, number, area = null, companyId = null, ...place } of rooms) {
    const key = JSON.stringify([place.region, place.building]);
    const buildingId = buildingIds.get(key) ?? (await buildingIdOf(db, now, place));
    buildingIds.set(key, buildingId);
    rows.push({
      id: newId(now),
      buildingId,
      floor,
      number,
      numberKey: matchKey(number),
      area,
      version: 1,
      companyId,
    });
  }
  await insertAll(db, 'rooms', rows);
  return rows;
}

/** Buildings and floors have no rows, so their ids come from their names, without `,` or `/`. */
export function placeIdsOf({ building, floor }: { building: string; floor: number }) {
  const buildingId = building.replace(/[%,/]/g, encodeURIComponent);
  return [buildingId, `${buildingId}:${floor}`] as const;
}

const inReadingOrder = new Intl.Collator('zh-CN', { numeric: true }).compare;

export async function buildingTree(db: Db, today: CalendarDate): Promise<BuildingNode[]> {
  const rooms = (await placedRooms(db, today).selectAll().execute()).sort(
    (a, b) =>
      inReadingOrder(a.building, b.building) ||
      a.floor - b.floor ||
      inReadingOrder(a.number, b.number),
  );
  const buildings = new Map<string, BuildingNode>();
  for (const room of rooms) {
    const [id, floorId] = placeIdsOf(room);
    const building = buildings.get(id) ?? { id, name: room.building, children: [] };
    buildings.set(id, building);
    const floors = building.children;
    if (floors.at(-1)?.id !== floorId)
      floors.push({ id: floorId, name: floorName(room.floor), children: [] });
    floors.at(-1)?.children.push({ id: room.id, name: room.number, taken: room.holderId !== null });
  }
  return [...buildings.values()];
}

/** The rooms that a form's `roomIds` names. All must exist. */
export async function chosenRooms(db: Db, ids: readonly string[]) {
  if (ids.length === 0) return [];
  const rooms = await db
    .selectFrom('rooms')
    .selectAll()
    .where('id', 'in', ids)
    .orderBy('number')
    .execute();
  if (rooms.length < new Set(ids).size)
    throw invalidFields({ roomIds: '所选房间已被删除，请重新选择' });
  return rooms;
}

/** Leaves the company with exactly these rooms, and notes the changes on its timeline. */
export async function allocateRooms(
  { db, log }: WorkContext,
  companyId: string,
  ids: readonly string[],
): Promise<void> {
  const wanted = await chosenRooms(db, ids);
  const taken = wanted.find((room) => room.companyId && room.companyId !== companyId);
  if (taken) throw invalidFields({ roomIds: `房间 ${taken.number} 已由其他企业使用` });
  const held = await db
    .selectFrom('rooms')
    .selectAll()
    .where('companyId', '=', companyId)
    .execute();

  const changes = [
    { action: '收回房间', holder: null, rooms: held.filter(({ id }) => !ids.includes(id)) },
    { action: '分配房间', holder: companyId, rooms: wanted.filter((room) => !room.companyId) },
  ];
  for (const { action, holder, rooms } of changes) {
    if (rooms.length === 0) continue;
    const changed = rooms.map(({ id }) => id);
    await db.updateTable('rooms').set({ companyId: holder }).where('id', 'in', changed).execute();
    const note = rooms.map(({ number }) => number).join('、');
    log({ subject: 'company', subjectId: companyId, action, note });
  }
}
