import {
  matchKey,
  meterCalls,
  meterKinds,
  monthName,
  readingProblem,
  type MeterInput,
} from '@biopark/domain/internal';
import {
  idsSchema,
  meterMonthSchema,
  meterQuerySchema,
  meterSchema,
  readingSchema,
  readingSheetSchema,
} from '@biopark/domain/internal/schemas';
import { deleteEach } from '../../../platform/backend/batch.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { editableList } from '../../../platform/backend/editableList.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import type { Db } from '../../../platform/db/store.ts';
import { importHandler } from '../../../platform/imports/importHandler.ts';
import { listMeters } from './meterList.ts';
import { billsOfReadings, metersInUse, nameMeter } from './meterQueries.ts';
import { isAhead, monthInHand } from './months.ts';
import { readingImport } from './readingImport.ts';
import { clearReading, rebill, saveReading } from './readings.ts';
import { readingSheet } from './readingSheet.ts';
import { roomBook } from './roomBook.ts';
import type { MeterRow } from './tables.ts';

const access = 'bills.manage';

type Columns = Omit<MeterRow, 'id' | 'version' | 'importId'>;

/** Refuses an edit that would change what the meter's readings meant. */
async function checkAgainstReadings(db: Db, stored: MeterRow, meter: Columns): Promise<void> {
  const readings = await db
    .selectFrom('meterReadings')
    .selectAll()
    .where('meterId', '=', stored.id)
    .orderBy('month')
    .execute();
  const [first, last] = [readings[0], readings.at(-1)];
  if (!first || !last) return;
  if (meter.family !== stored.family) throw invalidFields({ family: '已有读数，不能更改类型' });
  if (meter.roomId !== stored.roomId) throw invalidFields({ room: '已有读数，不能更改房间' });
  if (meter.firstMonth > first.month)
    throw invalidFields({ firstMonth: `${monthName(first.month)}已有读数` });
  if (meter.lastMonth && meter.lastMonth < last.month)
    throw invalidFields({ lastMonth: `${monthName(last.month)}已有读数` });
  if (meter.initialReading === stored.initialReading) return;
  if (readingProblem({ ...first, previousReading: meter.initialReading }))
    throw invalidFields({ initialReading: `不能大于${monthName(first.month)}的读数` });
  if (await billsOfReadings(db, [stored.id], first.month).executeTakeFirst())
    throw invalidFields({
      initialReading: `${monthName(first.month)}已按它出账。请先删除那张账单，改好后重新出账`,
    });
}

async function columnsOf({ db, now }: Context, input: MeterInput, id: string, stored?: MeterRow) {
  const { family, firstMonth, initialReading, meterNo = null, multiplier = '1' } = input;
  const { value: room, problem } = (await roomBook(db)).named(input.room);
  if (!room) throw invalidFields({ room: problem ?? '请输入房间号' });
  if (isAhead(firstMonth, now)) throw invalidFields({ firstMonth: '起用月份不能晚于本月' });
  const place = { family, roomId: room.id, meterKey: matchKey(meterNo ?? '') };
  const twin = await db
    .selectFrom('meters')
    .select('id')
    .where((eb) => eb.and(place))
    .executeTakeFirst();
  if (twin && twin.id !== id)
    throw invalidFields({
      meterNo: meterNo
        ? `该房间已有这个表号的${meterKinds[family]}`
        : `该房间已有${meterKinds[family]}，请填写表号以便区分`,
    });
  const lastMonth = input.lastMonth ?? null;
  const columns = { ...place, meterNo, multiplier, firstMonth, initialReading, lastMonth };
  if (stored) await checkAgainstReadings(db, stored, columns);
  return columns;
}

export const meterHandlers = [
  handle(meterCalls.list, {
    title: '抄表列表',
    sorts: ['room', 'family', 'companyName', 'usage', 'cost'],
    access,
    input: meterQuerySchema,
    run: (context, query) => listMeters(context, query),
  }),

  ...editableList(meterCalls, {
    table: 'meters',
    noun: '水电表',
    titles: { add: '新增水电表', edit: '编辑水电表' },
    subject: 'meter',
    access,
    schema: meterSchema,
    columns: columnsOf,
    describe: ({ room, family, meterNo = null, multiplier = '1', initialReading, lastMonth }) =>
      `${nameMeter(room, { family, meterNo })}，倍率 ${multiplier}，起始读数 ${initialReading}${lastMonth ? `，用到 ${lastMonth}` : ''}`,
  }),

  handle(meterCalls.delete, {
    title: '删除水电表',
    access,
    input: idsSchema('删除'),
    async run({ db, log }, { ids }) {
      const [rooms, used] = [await roomBook(db), await metersInUse(db, ids)];
      const meters = await db.selectFrom('meters').selectAll().where('id', 'in', ids).execute();
      const records = meters.map((meter) => ({
        id: meter.id,
        label: nameMeter(rooms.byId.get(meter.roomId)?.name ?? '', meter),
        obstacle: used.has(meter.id) ? '已有读数，不再使用的表请填写最后月份' : undefined,
      }));
      return deleteEach(ids, records, async ({ id, label }) => {
        await db.deleteFrom('meters').where('id', '=', id).execute();
        log({ subject: 'meter', subjectId: id, note: label });
      });
    },
  }),

  handle(meterCalls.read, { title: '登记读数', access, input: readingSchema, run: saveReading }),
  handle(meterCalls.clear, {
    title: '清除读数',
    access,
    input: meterMonthSchema,
    run: clearReading,
  }),
  handle(meterCalls.rebill, { title: '重新出账', access, input: meterMonthSchema, run: rebill }),

  handle(meterCalls.sheet, {
    title: '下载抄表单',
    access,
    input: readingSheetSchema,
    run: async (context, { month }) => readingSheet(context, month ?? (await monthInHand(context))),
  }),
  importHandler(meterCalls.import, readingImport),
];
