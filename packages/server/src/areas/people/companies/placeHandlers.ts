import { matchKey, parkDate, placeCalls, roomNumbersIn } from '@biopark/domain/internal';
import { newRoomsSchema, roomEditSchema, roomQuerySchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { handle } from '../../../platform/backend/handler.ts';
import {
  checkVersion,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { contains, countOf, listOf } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { checkRegion } from '../../../platform/directory/regions.ts';
import { areaTree } from './areas.ts';
import { buildingIdOf } from './buildings.ts';
import { buildingTree, createRooms } from './rooms.ts';

const roomById = (db: Db, id: string) => rowById(db.selectFrom('rooms').selectAll(), id, '房间');

/** A bill names only the number, so it is unique in the whole park. */
async function refuseKnownNumbers(db: Db, field: string, numbers: string[], exceptId = '') {
  const known = await db
    .selectFrom('rooms')
    .select('number')
    .where('number', 'in', numbers)
    .where('id', '<>', exceptId)
    .orderBy('number')
    .execute();
  if (known.length > 0)
    throw invalidFields({ [field]: `房号已存在：${known.map(({ number }) => number).join('、')}` });
}

export const placeHandlers = [
  handle(placeCalls.areaTree, {
    title: '行政区划',
    access: 'user',
    run: async () => areaTree(),
  }),

  handle(placeCalls.buildingTree, {
    title: '楼栋与房间',
    access: 'user',
    run: ({ db, now }) => buildingTree(db, parkDate(now)),
  }),

  handle(placeCalls.rooms, {
    title: '房间列表',
    sorts: [
      'region',
      'building',
      'floor',
      'number',
      { state: ({ company }) => Boolean(company), company: ({ company }) => company?.name },
    ],
    access: 'companies.manage',
    input: roomQuerySchema,
    async run({ db, now }, { keyword, companyName, region, state, ...paging }) {
      let query = placedRooms(db, parkDate(now)).leftJoin(
        'companies',
        'companies.id',
        'rooms.holderId',
      );
      if (keyword) query = query.where(contains('searchKey', keyword));
      if (companyName) query = query.where(companyNamed('rooms.holderId', companyName));
      if (region) query = query.where('region', '=', region);
      if (state) query = query.where('holderId', state === 'free' ? 'is' : 'is not', null);

      const rooms = query
        .select(['rooms.id', 'rooms.version', 'region', 'building', 'floor', 'number'])
        .select(['holderId', 'name'])
        .orderBy('building')
        .orderBy('floor')
        .orderBy('number');
      const page = await listOf(rooms, paging, ({ holderId: id, name, ...room }) => ({
        ...room,
        company: id && name ? { id, name } : null,
      }));
      const totals = await query
        .select([
          sql<number>`count(distinct building_id)`.as('buildings'),
          sql<number>`count(holder_id)`.as('taken'),
        ])
        .executeTakeFirstOrThrow();
      return { ...page, ...totals };
    },
  }),

  handle(placeCalls.addRooms, {
    title: '新增房间',
    access: 'companies.manage',
    input: newRoomsSchema,
    async run({ db, now, log }, { numbers: typed, ...place }) {
      await checkRegion(db, place.region);
      const numbers = roomNumbersIn(typed);
      await refuseKnownNumbers(db, 'numbers', numbers);
      const rooms = await createRooms(
        db,
        now,
        numbers.map((number) => ({ ...place, number })),
      );
      for (const { id, number } of rooms) log({ subject: 'room', subjectId: id, note: number });
    },
  }),

  handle(placeCalls.editRoom, {
    title: '修改房间',
    access: 'companies.manage',
    input: roomEditSchema,
    async run({ db, now, log }, { id, version, number: typed, floor, ...place }) {
      const room = await roomById(db, id);
      checkVersion('该房间', room.version, version);
      const [number = room.number] = roomNumbersIn(typed);
      await refuseKnownNumbers(db, 'number', [number], id);
      const { region } = await rowById(
        db.selectFrom('buildings').selectAll(),
        room.buildingId,
        '楼栋',
      );
      await checkRegion(db, place.region, region);
      const buildingId = await buildingIdOf(db, now, place);
      await revise(db, 'rooms', id, { buildingId, floor, number, numberKey: matchKey(number) });
      const note = number === room.number ? number : `${room.number} → ${number}`;
      log({ subject: 'room', subjectId: id, note });
    },
  }),

  handle(placeCalls.deleteRoom, {
    title: '删除房间',
    access: 'companies.manage',
    async run({ db, log }, { id }) {
      const room = await roomById(db, id);
      if (room.companyId) throw new Refusal('conflict', '房间正在使用，不能删除');
      if ((await countOf(db.selectFrom('settlementRooms').where('roomId', '=', id))) > 0)
        throw new Refusal('conflict', '有入驻申请选择了该房间，不能删除');
      await db.deleteFrom('rooms').where('id', '=', id).execute();
      log({ subject: 'room', subjectId: id, note: room.number });
    },
  }),
];
