import {
  fromFen,
  matchKey,
  parkDate,
  placeCalls,
  roomNumbersIn,
  toFen,
  type RoomQuery,
} from '@biopark/domain/internal';
import { newRoomsSchema, roomEditSchema, roomQuerySchema } from '@biopark/domain/internal/schemas';
import { sql, type Expression, type SqlBool } from 'kysely';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import {
  checkVersion,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { countOf, listOf } from '../../../platform/db/queries.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { checkRegion } from '../../../platform/directory/regions.ts';
import { areaTree } from './areas.ts';
import { buildingIdOf } from './buildings.ts';
import { buildingTree, createRooms, roomMatching } from './rooms.ts';
import { shownTally, standingMaker, tallyColumns } from './standings.ts';

const roomById = ({ db, now }: WorkContext, id: string) =>
  rowById(placedRooms(db, parkDate(now)).selectAll(), id, '房间');

const storedArea = (area: string | null | undefined) => (area ? toFen(area) : null);

async function refuseKnownNumbers(
  db: Db,
  field: string,
  buildingId: string,
  numbers: string[],
  exceptId = '',
) {
  const known = await db
    .selectFrom('rooms')
    .select('number')
    .where('buildingId', '=', buildingId)
    .where('numberKey', 'in', numbers.map(matchKey))
    .where('id', '<>', exceptId)
    .orderBy('number')
    .execute();
  if (known.length > 0)
    throw invalidFields({
      [field]: `该楼栋的房号已存在：${known.map(({ number }) => number).join('、')}`,
    });
}

const inState: Record<NonNullable<RoomQuery['state']>, Expression<SqlBool>> = {
  taken: sql`holder_id is not null`,
  reserved: sql`(holder_id is null and next_lease_id is not null)`,
  free: sql`(holder_id is null and next_lease_id is null)`,
};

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
      {
        area: ({ area }) => (area ? Number(area) : undefined),
        state: ({ company, nextLease }) => (company ? 2 : nextLease ? 1 : 0),
        company: ({ company, nextLease }) => (company ?? nextLease?.company)?.name,
        term: ({ lease }) => lease?.endDate,
      },
    ],
    access: 'companies.manage',
    input: roomQuerySchema,
    async run({ db, now }, { keyword, companyName, region, state, ...paging }) {
      let query = placedRooms(db, parkDate(now));
      if (keyword) query = query.where(roomMatching(keyword));
      if (companyName)
        query = query.where((eb) =>
          eb.or([
            companyNamed('rooms.holderId', companyName),
            companyNamed('rooms.nextHolderId', companyName),
          ]),
        );
      if (region) query = query.where('region', '=', region);
      if (state) query = query.where(inState[state]);

      const { list, total } = await listOf(
        query
          .selectAll()
          .orderBy('building')
          .orderBy('buildingId')
          .orderBy('floor')
          .orderBy('number'),
        paging,
      );
      const standingOf = await standingMaker(db, list);
      const { rooms: _rooms, ...totals } = shownTally(
        await query
          .select([sql<number>`count(distinct building_id)`.as('buildings'), ...tallyColumns])
          .executeTakeFirstOrThrow(),
      );
      return {
        list: list.map((room) => ({
          id: room.id,
          version: room.version,
          region: room.region,
          building: room.building,
          floor: room.floor,
          number: room.number,
          ...standingOf(room),
        })),
        total,
        ...totals,
      };
    },
  }),

  handle(placeCalls.addRooms, {
    title: '新增房间',
    access: 'companies.manage',
    input: newRoomsSchema,
    async run({ db, now, log }, { numbers: typed, area, ...place }) {
      const numbers = roomNumbersIn(typed);
      await checkRegion(db, place.region);
      await refuseKnownNumbers(db, 'numbers', await buildingIdOf(db, now, place), numbers);
      const rooms = await createRooms(
        db,
        now,
        numbers.map((number) => ({ ...place, number, area: storedArea(area) })),
      );
      for (const { id, number } of rooms)
        log({ subject: 'room', subjectId: id, note: `${place.building} ${number}` });
    },
  }),

  handle(placeCalls.editRoom, {
    title: '修改房间',
    access: 'companies.manage',
    input: roomEditSchema,
    async run(context, { id, version, number: typed, floor, area: typedArea, ...place }) {
      const { db, now, log } = context;
      const room = await roomById(context, id);
      checkVersion('该房间', room.version, version);
      await checkRegion(db, place.region, room.region);
      const [number = room.number] = roomNumbersIn(typed);
      const buildingId = await buildingIdOf(db, now, place);
      await refuseKnownNumbers(db, 'number', buildingId, [number], id);
      const area = typedArea === undefined ? room.area : storedArea(typedArea);
      await revise(db, 'rooms', id, {
        buildingId,
        floor,
        number,
        numberKey: matchKey(number),
        area,
      });
      const [before, after] = [`${room.building} ${room.number}`, `${place.building} ${number}`];
      const resized =
        area === room.area ? '' : area ? `，面积改为 ${fromFen(area)} ㎡` : '，清除面积';
      log({
        subject: 'room',
        subjectId: id,
        note: (before === after ? after : `${before} → ${after}`) + resized,
      });
    },
  }),

  handle(placeCalls.deleteRoom, {
    title: '删除房间',
    access: 'companies.manage',
    async run(context, { id }) {
      const { db, log } = context;
      const room = await roomById(context, id);
      if (room.holderId) throw new Refusal('conflict', '房间正在使用，不能删除');
      const lease = await db
        .selectFrom('contractRooms')
        .innerJoin('contracts', 'contracts.id', 'contractRooms.contractId')
        .select('contractNo')
        .where('roomId', '=', id)
        .orderBy('startDate', 'desc')
        .executeTakeFirst();
      if (lease) throw new Refusal('conflict', `合同 ${lease.contractNo} 关联了该房间，不能删除`);
      if ((await countOf(db.selectFrom('settlementRooms').where('roomId', '=', id))) > 0)
        throw new Refusal('conflict', '有入驻申请选择了该房间，不能删除');
      if ((await countOf(db.selectFrom('meters').where('roomId', '=', id))) > 0)
        throw new Refusal('conflict', '该房间登记了水表或电表，不能删除');
      await db.deleteFrom('rooms').where('id', '=', id).execute();
      log({ subject: 'room', subjectId: id, note: `${room.building} ${room.number}` });
    },
  }),
];
