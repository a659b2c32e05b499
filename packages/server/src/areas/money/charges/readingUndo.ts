import { monthName, readingProblem } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { revise, updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { undoOfRecords, type Snapshot } from '../../../platform/imports/undoRecords.ts';
import { billsOfReadings, metersInUse, nameMeter, type MeterInMonth } from './meterQueries.ts';
import { meterInMonth } from './readings.ts';
import type { MeterRow, ReadingRow } from './tables.ts';

/** A reading, or a meter that a sheet named without one. */
type State =
  { reading: ReadingRow; meter?: never } | { reading?: never; meter: Omit<MeterRow, 'version'> };

async function snapshots(db: Db, ids: string[]): Promise<Snapshot<State>[]> {
  const meters = db.selectFrom('meters').innerJoin('rooms', 'rooms.id', 'meters.roomId');
  const unread = await meters
    .selectAll('meters')
    .select('rooms.number')
    .where('meters.id', 'in', ids)
    .execute();
  const read = await meters
    .innerJoin('meterReadings', 'meterReadings.meterId', 'meters.id')
    .selectAll('meterReadings')
    .select(['rooms.number', 'family', 'meterNo'])
    .where('meterReadings.id', 'in', ids)
    .execute();
  return [
    ...unread.map(({ number, version: _version, ...meter }) => ({
      id: meter.id,
      label: nameMeter(number, meter),
      state: { meter },
    })),
    ...read.map(({ number, family, meterNo, ...reading }) => ({
      id: reading.id,
      label: `${nameMeter(number, { family, meterNo })} ${monthName(reading.month)}`,
      state: { reading },
    })),
  ];
}

/** Removes a reading, or gives it its `former` figures, unless something is built on it. */
async function takeBack({ db }: Context, { id, meterId, month }: ReadingRow, former?: ReadingRow) {
  if (await billsOfReadings(db, [meterId], month).executeTakeFirst()) return '该读数已出账';
  const meter = await meterInMonth(db, meterId, month);
  if (meter.monthAfter) return `${monthName(meter.monthAfter)}已有读数`;
  if (former && readingProblem({ ...meter, ...former })) return '原来的读数小于现在的上期读数';
  if (former) await updateRow(db, 'meterReadings', id, former);
  else await db.deleteFrom('meterReadings').where('id', '=', id).execute();
  await revise(db, 'meters', meterId, {});
  return undefined;
}

export const readingUndo = undoOfRecords<MeterInMonth | undefined, State>({
  idOf: (meter) => meter?.readingId ?? meter?.id ?? '',
  snapshots,
  async inUse(db, ids) {
    return new Map([...(await metersInUse(db, ids))].map((id) => [id, '该表已有读数']));
  },
  async remove(context, { id, state: { reading } }) {
    if (reading) return takeBack(context, reading);
    await context.db.deleteFrom('meters').where('id', '=', id).execute();
    return undefined;
  },
  restore: async (context, { state: { reading } }, former) =>
    reading && takeBack(context, reading, former.reading),
  /** The meters that came with the readings go with them. */
  async tidy({ db }, importId) {
    const left = db
      .selectFrom('importedRecords')
      .select('recordId')
      .where('importId', '=', importId);
    await db
      .deleteFrom('meters')
      .where('importId', '=', importId)
      .where('id', 'not in', left)
      .where(({ not, exists, selectFrom }) =>
        not(
          exists(selectFrom('meterReadings').select('month').whereRef('meterId', '=', 'meters.id')),
        ),
      )
      .execute();
  },
});
