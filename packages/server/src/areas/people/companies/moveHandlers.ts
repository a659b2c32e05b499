import {
  companyCalls,
  parkDate,
  type CompanyMoveOut,
  type CompanyRecord,
  type Consequence,
} from '@biopark/domain/internal';
import { companyMoveOutSchema } from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { announce, foresee } from '../../../platform/backend/events.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { placedRooms } from '../../../platform/directory/placedRooms.ts';
import { roomNamer } from '../../../platform/directory/roomNames.ts';
import type { RoomRow } from '../../../platform/directory/tables.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import { updateCompany } from './companies.ts';
import { companyRow } from './register.ts';
import { obstacleTo, setAllocation } from './rooms.ts';

const access = 'companies.manage';
const about = (subjectId: string) => ({ subject: 'company', subjectId }) as const;

/** A message names this many records of a kind, and counts the rest. */
const NAMED_OF_A_KIND = 5;

function inWords(consequences: Consequence[]): string[] {
  return [...new Set(consequences.map(({ kind }) => kind))].flatMap((kind) => {
    const all = consequences.filter((one) => one.kind === kind);
    const lines = all
      .slice(0, NAMED_OF_A_KIND)
      .map(({ name, outcome }) => `${kind}“${name}”：${outcome}`);
    return all.length > lines.length
      ? [...lines, `另有 ${all.length - lines.length} 项${kind}`]
      : lines;
  });
}

async function leaving({ db, now }: Context, { id, date }: CompanyMoveOut) {
  const row = await companyRow(db, id);
  if (!row.settled)
    throw new Refusal('conflict', row.movedOutOn ? '该企业已经迁出' : '该企业尚未入驻');
  if (date > parkDate(now)) throw invalidFields({ date: '迁出日期不能晚于今天' });
  const registeredOn = parkDate(row.createdAt);
  if (date < registeredOn)
    throw invalidFields({ date: `迁出日期不能早于登记日期 ${registeredOn}` });
  return { row, event: { company: { id, name: row.name }, date } };
}

async function returning(db: Db, id: string) {
  const row = await companyRow(db, id);
  if (row.settled) throw new Refusal('conflict', '该企业没有迁出');
  return { row, event: { company: { id, name: row.name } } };
}

/** Which of the rooms that a company gave up it can have again, and what else its move-out did. */
async function departureOf({ db, now }: Context, companyId: string) {
  const { rooms = '[]', consequences = '[]' } =
    (await db
      .selectFrom('departures')
      .selectAll()
      .where('companyId', '=', companyId)
      .executeTakeFirst()) ?? {};
  const nameOf = await roomNamer(db);
  const free: RoomRow[] = [];
  const ofRooms: Consequence[] = [];
  for (const { id, number } of JSON.parse(rooms) as CompanyRecord['rooms']) {
    const room = await placedRooms(db, parkDate(now))
      .selectAll()
      .where('id', '=', id)
      .executeTakeFirst();
    const obstacle = room
      ? obstacleTo({ ...room, holderId: room.companyId ?? room.holderId }, companyId)
      : '已被删除';
    if (room && !obstacle) free.push(room);
    ofRooms.push({
      kind: '房间',
      name: room ? nameOf(room) : number,
      outcome: obstacle ? `${obstacle}，不能恢复` : '重新分配给该企业',
    });
  }
  /** An area that answers a return speaks for its kind of record. Any other kind stays as it was left. */
  const together = (answers: Consequence[]): Consequence[] => [
    ...ofRooms,
    ...answers,
    ...(JSON.parse(consequences) as Consequence[])
      .filter(({ kind }) => !answers.some((answer) => answer.kind === kind))
      .map((one) => ({ ...one, outcome: `迁回不会改变迁出时的处理（${one.outcome}）` })),
  ];
  return { free, together };
}

export const moveHandlers = [
  handle(companyCalls.previewMoveOut, {
    title: '预览迁出',
    access,
    input: companyMoveOutSchema.omit(['note']),
    run: async (context, moveOut) =>
      foresee(context, 'companyMovedOut', (await leaving(context, moveOut)).event),
  }),

  handle(companyCalls.moveOut, {
    title: '办理迁出',
    access,
    input: companyMoveOutSchema,
    async run(context, moveOut) {
      const { db, log } = context;
      const { id, date, note } = moveOut;
      const { row, event } = await leaving(context, moveOut);
      // Leased rooms go and come back with their leases.
      const rooms = await db
        .selectFrom('rooms')
        .selectAll()
        .where('companyId', '=', id)
        .orderBy('number')
        .execute();
      const nameOf = await roomNamer(db);
      await updateCompany(context, row, { settled: 0, movedOutOn: date });
      log({ ...about(id), note: [`迁出日期 ${date}`, note].filter(Boolean).join('。') });
      const consequences = await announce(context, 'companyMovedOut', event);
      await setAllocation(context, id, '收回房间', rooms);
      await insertRow(db, 'departures', {
        companyId: id,
        rooms: JSON.stringify(rooms.map((room) => ({ id: room.id, number: nameOf(room) }))),
        consequences: JSON.stringify(consequences),
      });
      await notify(context, await companyContacts(db, id), {
        ...about(id),
        title: '已办理迁出',
        body: [
          `${row.name}已于 ${date} 迁出园区，房间已收回。未缴清的账单仍需缴纳。`,
          ...inWords(consequences),
        ].join('\n'),
      });
    },
  }),

  handle(companyCalls.previewMoveBack, {
    title: '预览迁回',
    access,
    async run(context, { id }) {
      const { row, event } = await returning(context.db, id);
      if (!row.movedOutOn) return [];
      const { together } = await departureOf(context, id);
      return together(await foresee(context, 'companyMovedBack', event));
    },
  }),

  handle(companyCalls.moveBack, {
    title: '办理迁回',
    access,
    async run(context, { id }) {
      const { db, log } = context;
      const { row, event } = await returning(db, id);
      await updateCompany(context, row, { settled: 1, movedOutOn: null });
      log({ ...about(id), action: row.movedOutOn ? undefined : '办理入驻' });
      if (!row.movedOutOn) return;

      const { free, together } = await departureOf(context, id);
      await setAllocation(context, id, '分配房间', free);
      const consequences = together(await announce(context, 'companyMovedBack', event));
      await db.deleteFrom('departures').where('companyId', '=', id).execute();
      await notify(context, await companyContacts(db, id), {
        ...about(id),
        title: '已办理迁回',
        body: [`${row.name}已迁回园区，可以照常办理各项业务。`, ...inWords(consequences)].join(
          '\n',
        ),
      });
    },
  }),
];
