import {
  meetingOptionCalls,
  meetingOptionLabels,
  toFen,
  type MeetingOptionDraft,
  type MeetingOptionKind,
} from '@biopark/domain/internal';
import {
  idsSchema,
  meetingOptionEditSchema,
  meetingOptionSchemas,
  meetingRoomQuerySchema,
} from '@biopark/domain/internal/schemas';
import { deleteEach } from '../../../platform/backend/batch.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { freeName } from '../../../platform/backend/editableList.ts';
import { handle, type Handler } from '../../../platform/backend/handler.ts';
import { checkVersion, rowById } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { contains, listOf } from '../../../platform/db/queries.ts';
import { insertRow, revise, updateRow } from '../../../platform/db/rows.ts';
import { allOptions, liveOptions, liveRooms, toOption } from './queries.ts';

const access = 'meetings.manage';

/** Refuses a name that is taken, logs the change, and gives the columns to store. */
async function accepted(
  { db, log }: Context,
  kind: MeetingOptionKind,
  id: string,
  { name, note, price, unit }: MeetingOptionDraft,
) {
  const named = await freeName(liveOptions(db, kind), id, name, {
    name: `已有同名的${meetingOptionLabels[kind]}`,
  });
  log({
    subject: 'meetingExtra',
    subjectId: id,
    note: price ? `${name}，${price} 元/${unit}` : name,
  });
  return { ...named, note: note ?? null, price: price ? toFen(price) : null, unit: unit ?? null };
}

async function deleteOptions({ db, now, log }: Context, kind: MeetingOptionKind, ids: string[]) {
  const options = await liveOptions(db, kind).where('id', 'in', ids).execute();
  const rooms = await liveRooms(db).where('r.placeId', 'in', ids).execute();
  const records = options.map(({ id, name }) => ({
    id,
    label: name,
    obstacle: rooms.some(({ placeId }) => placeId === id) ? '该场地下还有会议室' : undefined,
  }));
  return deleteEach(ids, records, async ({ id, label }) => {
    await updateRow(db, 'meetingOptions', id, { deletedAt: now.toISOString() });
    log({ subject: 'meetingExtra', subjectId: id, note: label });
  });
}

/** One set of handlers serves places, facilities and services. */
export function optionHandlers(kind: MeetingOptionKind): Handler[] {
  const calls = meetingOptionCalls[kind];
  const label = `会议室${meetingOptionLabels[kind]}`;
  return [
    handle(calls.all, {
      title: `全部${label}`,
      access: 'meetings.book',
      run: ({ db }) => allOptions(db, kind),
    }),
    handle(calls.list, {
      title: `${label}列表`,
      sorts: ['name', 'price'],
      access,
      input: meetingRoomQuerySchema.omit(['placeId']),
      run: ({ db }, query) =>
        listOf(liveOptions(db, kind).where(contains('nameKey', query.name ?? '')), query, toOption),
    }),
    handle(calls.add, {
      title: `新增${label}`,
      access,
      input: meetingOptionSchemas[kind],
      async run(context, draft) {
        const id = newId(context.now);
        const columns = await accepted(context, kind, id, draft);
        await insertRow(context.db, 'meetingOptions', { ...columns, id, kind, version: 1 });
        return { id };
      },
    }),
    handle(calls.edit, {
      title: `编辑${label}`,
      access,
      input: meetingOptionEditSchema(kind),
      async run(context, { id, version, ...draft }) {
        const { db } = context;
        const stored = await rowById(liveOptions(db, kind), id, label);
        checkVersion(`该${label}`, stored.version, version);
        const columns = await accepted(context, kind, id, draft);
        await revise(db, 'meetingOptions', id, columns);
      },
    }),
    handle(calls.delete, {
      title: `删除${label}`,
      access,
      input: idsSchema('删除'),
      run: (context, { ids }) => deleteOptions(context, kind, ids),
    }),
  ];
}
