import { matchKey, meterKinds, monthName, readingProblem } from '@biopark/domain/internal';
import { groupedBy } from '../../../platform/db/groupedBy.ts';
import { inBatches } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { RowRemark } from '../../../platform/imports/runImport.ts';
import { metersIn, serviceProblem, type MeterInMonth } from './meterQueries.ts';
import type { ReadingValues } from './readingColumns.ts';
import type { MeterRow } from './tables.ts';

/** Which meter and month a sheet's row is about. */
export type RowKey = Pick<MeterRow, 'roomId' | 'family' | 'meterKey'> & { month: string };

export const keyOf = ({ room, family, meterNo, month }: ReadingValues): RowKey => ({
  roomId: room.value?.id ?? '',
  family,
  meterKey: matchKey(meterNo ?? ''),
  month,
});

/** Loads what some rows are about. For each it gives its meter, and all of that kind in its room. */
export async function metersOfRows(db: Db, keys: readonly RowKey[]) {
  const found: (MeterInMonth & { month: string })[] = [];
  for (const [month, ofMonth] of groupedBy(keys, (key) => key.month))
    for (const ids of inBatches([...new Set(ofMonth.map(({ roomId }) => roomId))]))
      for (const meter of await metersIn(db, month).where('roomId', 'in', ids).execute())
        found.push({ ...meter, month });
  const place = ({ roomId, family, month }: RowKey) => `${roomId}|${family}|${month}`;
  const byPlace = groupedBy(found, place);
  return (key: RowKey) => {
    const inRoom = byPlace.get(place(key)) ?? [];
    return { inRoom, meter: inRoom.find(({ meterKey }) => meterKey === key.meterKey) };
  };
}

/** What a row stores of a reading. An empty cell erases nothing. */
export function readingOf(values: ReadingValues, stored?: MeterInMonth) {
  const oldReading = values.oldReading ?? stored?.oldReading ?? null;
  return { oldReading, newReading: values.newReading ?? stored?.newReading ?? (oldReading && '0') };
}

export function ownFaults(values: ReadingValues): RowRemark[] {
  const { room, multiplier, currentReading, oldReading, newReading } = values;
  if (room.problem) return [{ column: '房间号', message: room.problem }];
  if (multiplier === '0') return [{ column: '倍率', message: '倍率必须大于 0' }];
  return !currentReading && (oldReading ?? newReading)
    ? [{ column: '本期读数', message: '换表时须填写新表的本期读数' }]
    : [];
}

const labels = {
  previousReading: '上期读数',
  currentReading: '本期读数',
  oldReading: '旧表止数',
  newReading: '新表起数',
};

function faultOfKnown(values: ReadingValues, meter: MeterInMonth): RowRemark | undefined {
  const { month, multiplier = meter.multiplier, previousReading = meter.previousReading } = values;
  const unserved = serviceProblem(meter, month);
  if (unserved) return { column: '月份', message: unserved };
  if (meter.monthAfter)
    return {
      column: '月份',
      message: `${monthName(meter.monthAfter)}已有读数，请在抄表中补录本期`,
    };
  if (multiplier !== meter.multiplier)
    return { column: '倍率', message: `与登记的倍率 ${meter.multiplier} 不同，请在抄表中编辑该表` };
  if (previousReading === meter.previousReading) return undefined;
  return {
    column: labels.previousReading,
    message: `与登记的上期读数 ${meter.previousReading} 不同。上期有误请先在抄表中更正；换过表请填写旧表止数和新表起数`,
  };
}

function faultOfNew(values: ReadingValues, inRoom: MeterInMonth[]): RowRemark | undefined {
  if (!values.meterNo && inRoom.length > 0)
    return { column: '表号', message: `该房间的${meterKinds[values.family]}登记了表号，请填写` };
  return values.previousReading
    ? undefined
    : { column: labels.previousReading, message: '第一次登记的表须填写上期读数' };
}

/** What keeps each row from being stored, beside the meters and the rows before it. */
export async function clashesOf(db: Db, rows: { values: ReadingValues; name: string }[]) {
  const find = await metersOfRows(
    db,
    rows.map(({ values }) => keyOf(values)),
  );
  const named = new Map<string, string>();
  return rows.map(({ values, name }): RowRemark[] => {
    const key = keyOf(values);
    const place = [key.roomId, key.family, key.meterKey].join('|');
    const earlier = named.get(place);
    if (earlier)
      return [{ column: '房间号', message: `与${earlier}是同一块表，一次只能导入它的一期读数` }];
    named.set(place, name);

    const { meter, inRoom } = find(key);
    const fault = meter ? faultOfKnown(values, meter) : faultOfNew(values, inRoom);
    if (fault) return [fault];
    const { currentReading } = values;
    const previousReading = meter?.previousReading ?? values.previousReading ?? '0';
    const backwards =
      currentReading &&
      readingProblem({ previousReading, currentReading, ...readingOf(values, meter) });
    return backwards ? [{ column: labels[backwards.field], message: backwards.message }] : [];
  });
}
