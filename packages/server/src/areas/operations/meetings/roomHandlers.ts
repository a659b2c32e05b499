import {
  matchKey,
  meetingRoomCalls as calls,
  toFen,
  type MeetingRoomDraft,
} from '@biopark/domain/internal';
import {
  idsSchema,
  meetingRoomEditSchema,
  meetingRoomQuerySchema,
  meetingRoomSchema,
  shelfSwitchSchema,
} from '@biopark/domain/internal/schemas';
import { deleteEach } from '../../../platform/backend/batch.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { checkVersion, invalidFields } from '../../../platform/backend/refusal.ts';
import { hasOpenBookings } from '../../../platform/bookings/queries.ts';
import { newId } from '../../../platform/db/ids.ts';
import { contains, listOf } from '../../../platform/db/queries.ts';
import { insertRow, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { liveOptions, liveRoom, liveRooms, roomShower } from './queries.ts';
import type { MeetingRoomRow } from './tables.ts';

const access = 'meetings.manage';

/** Names are unique over all places, since a bill knows a room by its name alone. */
async function accepted(db: Db, id: string, draft: MeetingRoomDraft) {
  const nameKey = matchKey(draft.name);
  if (
    await liveRooms(db).where('r.nameKey', '=', nameKey).where('r.id', '<>', id).executeTakeFirst()
  )
    throw invalidFields({ name: '已有同名的会议室' });
  if (!(await liveOptions(db, 'place').where('id', '=', draft.placeId).executeTakeFirst()))
    throw invalidFields({ placeId: '场地不存在，请重新选择' });
  return {
    ...draft,
    nameKey,
    rate: toFen(draft.rate),
    facilityIds: JSON.stringify(draft.facilityIds),
    note: draft.note ?? null,
  };
}

async function store(
  { db, log }: Context,
  id: string,
  changes: Partial<MeetingRoomRow>,
  note: string,
) {
  await updateRow(db, 'meetingRooms', id, changes);
  log({ subject: 'meetingRoom', subjectId: id, note });
}

export const roomHandlers = [
  handle(calls.list, {
    title: '会议室列表',
    sorts: ['name', 'placeName', 'capacity', 'rate', 'available'],
    access,
    input: meetingRoomQuerySchema,
    async run({ db }, query) {
      const named = liveRooms(db).where(contains('r.nameKey', query.name ?? ''));
      return listOf(
        query.placeId ? named.where('r.placeId', '=', query.placeId) : named,
        query,
        await roomShower(db),
      );
    },
  }),
  handle(calls.add, {
    title: '新增会议室',
    access,
    input: meetingRoomSchema,
    async run({ db, now, log }, draft) {
      const id = newId(now);
      await insertRow(db, 'meetingRooms', {
        ...(await accepted(db, id, draft)),
        id,
        available: 1,
        version: 1,
      });
      log({ subject: 'meetingRoom', subjectId: id, note: draft.name });
      return { id };
    },
  }),
  handle(calls.edit, {
    title: '编辑会议室',
    access,
    input: meetingRoomEditSchema,
    async run(context, { id, version, ...draft }) {
      checkVersion('该会议室', (await liveRoom(context.db, id)).version, version);
      const columns = await accepted(context.db, id, draft);
      await store(
        context,
        id,
        { ...columns, version: version + 1 },
        `${draft.name}，${draft.rate} 元/小时`,
      );
    },
  }),
  handle(calls.setAvailable, {
    title: '开放或停用会议室',
    access,
    input: shelfSwitchSchema,
    async run(context, { id, available }) {
      const { name } = await liveRoom(context.db, id);
      await store(context, id, { available }, `${available ? '开放' : '停用'}${name}`);
    },
  }),
  handle(calls.delete, {
    title: '删除会议室',
    access,
    input: idsSchema('删除'),
    async run(context, { ids }) {
      const { db, now } = context;
      const records = [];
      for (const { id, name } of await liveRooms(db).where('r.id', 'in', ids).execute()) {
        const booked = await hasOpenBookings(context, id);
        records.push({
          id,
          label: name,
          obstacle: booked ? '还有未完成的预约，可先停用' : undefined,
        });
      }
      return deleteEach(ids, records, ({ id, label }) =>
        store(context, id, { deletedAt: now.toISOString() }, label),
      );
    },
  }),
];
