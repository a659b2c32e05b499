import {
  matchKey,
  parkDate,
  placeCalls,
  tallyOf,
  type BuildingEntry,
  type MappedBuilding,
} from '@biopark/domain/internal';
import { buildingEditSchema, buildingSchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { handle } from '../../../platform/backend/handler.ts';
import {
  checkVersion,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { checkRegion } from '../../../platform/directory/regions.ts';
import { buildingIdOf, buildingsInOrder } from './buildings.ts';
import { byFloorAndNumber, standingMaker, talliesOfRooms } from './standings.ts';

const access = 'companies.manage';
const about = (subjectId: string) => ({ subject: 'building', subjectId }) as const;
const shown = ({ region, name }: BuildingEntry) => `${region} ${name}`;
const buildingById = (db: Db, id: string) =>
  rowById(db.selectFrom('buildings').selectAll(), id, '楼栋');

async function refuseKnownName(db: Db, { region, name }: BuildingEntry, exceptId = '') {
  const same = db
    .selectFrom('buildings')
    .where((eb) => eb.and({ region, nameKey: matchKey(name) }));
  if (await countOf(same.where('id', '<>', exceptId)))
    throw invalidFields({ name: `区域“${region}”已有楼栋“${name}”` });
}

export const buildingHandlers = [
  handle(placeCalls.buildings, {
    title: '楼栋列表',
    access,
    async run({ db, now }) {
      const tallies = new Map(
        (await talliesOfRooms(db, parkDate(now), 'buildingId')).map((one) => [one.id, one]),
      );
      return (await buildingsInOrder(db)).map((building) => ({
        ...(tallies.get(building.id) ?? tallyOf([])),
        ...building,
      }));
    },
  }),

  handle(placeCalls.addBuilding, {
    title: '新增楼栋',
    access,
    input: buildingSchema,
    async run({ db, now, log }, entry) {
      await checkRegion(db, entry.region);
      await refuseKnownName(db, entry);
      const id = await buildingIdOf(db, now, { region: entry.region, building: entry.name });
      log({ ...about(id), note: shown(entry) });
      return { id };
    },
  }),

  handle(placeCalls.editBuilding, {
    title: '修改楼栋',
    access,
    input: buildingEditSchema,
    async run({ db, log }, { id, version, ...entry }) {
      const stored = await buildingById(db, id);
      checkVersion('该楼栋', stored.version, version);
      if (stored.region === entry.region && stored.name === entry.name) return;
      await checkRegion(db, entry.region, stored.region);
      await refuseKnownName(db, entry, id);
      await revise(db, 'buildings', id, { ...entry, nameKey: matchKey(entry.name) });
      // A room's open form holds the old name, and saving it would bring that building back.
      await db
        .updateTable('rooms')
        .set({ version: sql`version + 1` })
        .where('buildingId', '=', id)
        .execute();
      log({ ...about(id), note: `${shown(stored)} → ${shown(entry)}` });
    },
  }),

  handle(placeCalls.deleteBuilding, {
    title: '删除楼栋',
    access,
    async run({ db, log }, { id }) {
      const building = await buildingById(db, id);
      const rooms = await countOf(db.selectFrom('rooms').where('buildingId', '=', id));
      if (rooms > 0) throw new Refusal('conflict', `楼栋中还有 ${rooms} 个房间，不能删除`);
      await db.deleteFrom('buildings').where('id', '=', id).execute();
      log({ ...about(id), note: shown(building) });
    },
  }),

  handle(placeCalls.roomMap, {
    title: '房态图',
    access: ['companies.manage', 'contracts.manage'],
    async run({ db, now }) {
      const today = parkDate(now);
      const rooms = (await placedRooms(db, today).selectAll().execute()).sort(byFloorAndNumber);
      const standingOf = await standingMaker(db, rooms);
      const buildings = new Map<string, MappedBuilding>(
        (await buildingsInOrder(db)).map(({ id, region, name }) => [
          id,
          { id, region, name, rooms: [] },
        ]),
      );
      for (const room of rooms) {
        const { id, floor, number } = room;
        buildings.get(room.buildingId)?.rooms.push({ id, floor, number, ...standingOf(room) });
      }
      return { today, buildings: [...buildings.values()] };
    },
  }),
];
