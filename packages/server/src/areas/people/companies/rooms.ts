import {
  floorName,
  matchKey,
  parkDate,
  type BuildingNode,
  type CalendarDate,
  type RoomPlace,
} from '@biopark/domain/internal';
import type { Expression, SqlBool } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { contains, insertAll } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { buildingNames, inReadingOrder, roomNamer } from '../../../platform/directory/roomNames.ts';
import type { RoomRow } from '../../../platform/directory/tables.ts';
import { buildingIdOf } from './buildings.ts';
import { byFloorAndNumber } from './standings.ts';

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

/** Floors have no rows, so their ids come from their building's. */
export const placeIdsOf = ({ buildingId, floor }: Pick<RoomRow, 'buildingId' | 'floor'>) =>
  [buildingId, `${buildingId}:${floor}`] as const;

export async function buildingTree(db: Db, today: CalendarDate): Promise<BuildingNode[]> {
  const names = await buildingNames(db);
  const rooms = (await placedRooms(db, today).selectAll().execute()).sort(byFloorAndNumber);
  const buildings = new Map<string, BuildingNode>();
  for (const room of rooms) {
    const [id, floorId] = placeIdsOf(room);
    const building = buildings.get(id) ?? {
      id,
      name: names.get(id) ?? room.building,
      children: [],
    };
    buildings.set(id, building);
    const floors = building.children;
    if (floors.at(-1)?.id !== floorId)
      floors.push({ id: floorId, name: floorName(room.floor), children: [] });
    const taken = Boolean(room.holderId ?? room.nextHolderId);
    floors.at(-1)?.children.push({ id: room.id, name: room.number, taken });
  }
  return [...buildings.values()].sort((a, b) => inReadingOrder(a.name, b.name));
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

/** Why a company cannot be given a room. An allocation has no end, so a later lease stops it too. */
export function obstacleTo(
  { holderId, nextHolderId }: Record<'holderId' | 'nextHolderId', string | null>,
  companyId: string,
): string | undefined {
  if (holderId) return holderId === companyId ? undefined : '已由其他企业使用';
  return nextHolderId && nextHolderId !== companyId ? '已签约给其他企业' : undefined;
}

interface Dating {
  /** A sheet records how things have stood, so its changes have no day from which charges count. */
  undated?: boolean;
}

/** Allocates rooms to a company or takes them back, and notes that on its timeline. */
export async function setAllocation(
  { db, now, log }: WorkContext,
  companyId: string,
  action: '分配房间' | '收回房间',
  rooms: readonly (RoomRow & { leaseId?: string | null })[],
  { undated }: Dating = {},
): Promise<void> {
  if (rooms.length === 0) return;
  const gives = action === '分配房间';
  const ids = rooms.map(({ id }) => id);
  await db
    .updateTable('rooms')
    .set({ companyId: gives ? companyId : null })
    .where('id', 'in', ids)
    .execute();
  const changedOn = parkDate(now);
  if (!undated)
    await insertAll(
      db,
      'allocationChanges',
      rooms.map((room) => ({
        id: newId(now),
        roomId: room.id,
        formerId: room.companyId,
        changedOn,
      })),
    );
  const nameOf = await roomNamer(db);
  const names = rooms.map(
    (room) => nameOf(room) + (!gives && room.leaseId ? '（租期内仍可使用）' : ''),
  );
  log({ subject: 'company', subjectId: companyId, action, note: names.join('、') });
}

/**
 * Leaves the company with these rooms, and with those that it leases. Naming a room that only a
 * lease gives it allocates nothing, so that the room is free again when the lease ends.
 */
export async function allocateRooms(
  context: WorkContext,
  companyId: string,
  ids: readonly string[],
  dating?: Dating,
): Promise<void> {
  const { db, now } = context;
  await chosenRooms(db, ids);
  const rooms = await placedRooms(db, parkDate(now))
    .selectAll()
    .where((eb) => eb('companyId', '=', companyId).or('id', 'in', ['', ...ids]))
    .orderBy('number')
    .execute();
  const added = rooms.filter(({ id, holderId }) => ids.includes(id) && holderId !== companyId);
  for (const room of added) {
    const obstacle = obstacleTo(room, companyId);
    if (obstacle)
      throw invalidFields({ roomIds: `房间 ${(await roomNamer(db))(room)} ${obstacle}` });
  }
  // One that another company leases was not on the form, so leaving it out says nothing.
  const dropped = rooms.filter(({ id, holderId }) => !ids.includes(id) && holderId === companyId);
  await setAllocation(context, companyId, '收回房间', dropped, dating);
  await setAllocation(context, companyId, '分配房间', added, dating);
}

/** For `placedRooms`: any part of the building's name, of the number, or of both as in `A栋 101`. */
export const roomMatching = (keyword: string): Expression<SqlBool> =>
  contains('searchKey', keyword);
