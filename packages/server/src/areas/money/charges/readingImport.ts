import { meterKinds, monthName } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import { newId } from '../../../platform/db/ids.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import { revise, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { defineImport, type StoredRecord } from '../../../platform/imports/runImport.ts';
import { billsOfReadings, type MeterInMonth } from './meterQueries.ts';
import { readingColumns, type ReadingColumns, type ReadingValues } from './readingColumns.ts';
import {
  clashesOf,
  keyOf,
  metersOfRows,
  ownFaults,
  readingOf,
  type RowKey,
} from './readingRows.ts';
import { obstacleToChange } from './readings.ts';
import { readingUndo } from './readingUndo.ts';
import { roomBook } from './roomBook.ts';
import type { MeterRow, ReadingRow } from './tables.ts';

/** A row gives a month's reading, or only a meter with its last one, or nothing yet. */
interface Identity extends RowKey {
  gives: 'reading' | 'meter' | 'nothing';
}

const identityOf = (values: ReadingValues): Identity => ({
  ...keyOf(values),
  gives: values.currentReading ? 'reading' : values.previousReading ? 'meter' : 'nothing',
});

type Stored = StoredRecord<MeterInMonth | undefined>;

/** A row that is not read yet asks for nothing, and so counts as unchanged. */
async function stored(db: Db, identities: string[]) {
  const rows = identities.map((text) => ({ text, ...(JSON.parse(text) as Identity) }));
  const find = await metersOfRows(db, rows);
  const records = new Map<string, Stored>();
  for (const [month, ofMonth] of groupedBy(rows, (row) => row.month)) {
    const ids = ofMonth.flatMap((row) => find(row).meter?.id ?? []);
    const bills = await billsOfReadings(db, ['', ...ids], month).execute();
    const billed = new Set(bills.map(({ meterId }) => meterId));
    for (const row of ofMonth) {
      const { meter } = find(row);
      if (row.gives === 'nothing' || (meter && row.gives === 'meter'))
        records.set(row.text, { record: meter, cells: {} });
      else if (meter?.readingId) {
        const { multiplier, previousReading, currentReading, oldReading, newReading } = meter;
        records.set(row.text, {
          record: meter,
          cells: { multiplier, previousReading, currentReading, oldReading, newReading },
          protection: obstacleToChange(billed.has(meter.id), meter.monthAfter),
        });
      }
    }
  }
  return records;
}

async function create({ db, now }: WorkContext, rows: ReadingValues[], importId: string) {
  const find = await metersOfRows(db, rows.map(keyOf));
  const [meters, readings, known]: [MeterRow[], ReadingRow[], string[]] = [[], [], []];
  for (const values of rows) {
    const key = keyOf(values);
    const { month, ...place } = key;
    const { meter } = find(key);
    const meterId = meter?.id ?? newId(now);
    if (meter) known.push(meterId);
    else
      meters.push({
        id: meterId,
        ...place,
        meterNo: values.meterNo ?? null,
        multiplier: values.multiplier ?? '1',
        firstMonth: month,
        initialReading: values.previousReading ?? '0',
        lastMonth: null,
        importId,
        version: 1,
      });
    const { currentReading } = values;
    if (currentReading)
      readings.push({
        id: newId(now),
        meterId,
        month,
        currentReading,
        ...readingOf(values),
        paidBy: 'holder',
        companyId: null,
      });
  }
  await insertAll(db, 'meters', meters);
  await insertAll(db, 'meterReadings', readings);
  for (const ids of inBatches(known))
    await db
      .updateTable('meters')
      .set((eb) => ({ version: eb('version', '+', 1) }))
      .where('id', 'in', ids)
      .execute();
}

export const readingImport = defineImport<ReadingColumns, MeterInMonth | undefined>({
  kind: 'reading',
  title: '抄表单',
  columns: async ({ db, now }) => readingColumns(await roomBook(db), now),
  check: ownFaults,
  identity: (values) => JSON.stringify(identityOf(values)),
  identityLabel: '房间、类型、表号和月份',
  stored: ({ db }, identities) => stored(db, identities),
  clashes: ({ db }, rows) => clashesOf(db, rows),
  /** A mistyped number would otherwise make a second meter unnoticed. */
  async advise({ db }, rows) {
    const find = await metersOfRows(db, rows.map(keyOf));
    return rows.map((values) => {
      const { meter, inRoom } = find(keyOf(values));
      if (meter || inRoom.length === 0 || !values.meterNo || !values.previousReading) return [];
      const numbers = inRoom.map(({ meterNo }) => meterNo ?? '无表号').join('、');
      const message = `该房间已有${meterKinds[values.family]}（${numbers}），这一行将另建一块表`;
      return [{ column: '表号', message }];
    });
  },
  async foretell({ db }, rows) {
    const find = await metersOfRows(db, rows.map(keyOf));
    const fresh = rows.filter((values) => !find(keyOf(values)).meter);
    return [...groupedBy(fresh, ({ family }) => meterKinds[family])].map(
      ([kind, some]) => `新建 ${some.length} 块${kind}`,
    );
  },
  create,
  async overwrite({ db, log }, meter, values) {
    const { currentReading, month } = values;
    if (!meter?.readingId || !currentReading) return;
    await updateRow(db, 'meterReadings', meter.readingId, {
      currentReading,
      ...readingOf(values, meter),
    });
    await revise(db, 'meters', meter.id, {});
    log({
      subject: 'meter',
      subjectId: meter.id,
      action: '导入覆盖读数',
      note: `${monthName(month)}：${meter.currentReading} → ${currentReading}`,
    });
  },
  undo: readingUndo,
});
