import { meterKinds } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/store.ts';
import { daysOf } from './months.ts';
import type { MeterRow } from './tables.ts';

/** A column of the nearest reading before or after a month, of the outer query's meter. */
const nearest = (column: string, side: '<' | '>', month: string) =>
  sql<string | null>`(select ${sql.ref(`near.${column}`)} from meter_readings as near
    where near.meter_id = meters.id and near.month ${sql.raw(side)} ${month}
    order by near.month ${sql.raw(side === '<' ? 'desc' : 'asc')} limit 1)`;

/** The meters, each with its reading of a month, what it showed before, and the months read around it. */
export const metersIn = (db: Db, month: string) =>
  db
    .selectFrom('meters')
    .leftJoin('meterReadings as own', (join) =>
      join.onRef('own.meterId', '=', 'meters.id').on('own.month', '=', month),
    )
    .selectAll('meters')
    .select(['own.id as readingId', 'own.currentReading', 'own.oldReading', 'own.newReading'])
    .select(['own.paidBy', 'own.companyId'])
    .select([
      sql<string>`coalesce(${nearest('current_reading', '<', month)}, meters.initial_reading)`.as(
        'previousReading',
      ),
      nearest('month', '<', month).as('monthBefore'),
      nearest('month', '>', month).as('monthAfter'),
    ]);

export type MeterInMonth = Awaited<ReturnType<ReturnType<typeof metersIn>['execute']>>[number];

/** The standing bills that were worked out from readings of a month. */
export function billsOfReadings(db: Db, meterIds: readonly string[], month: string) {
  const { start, end } = daysOf(month);
  return db
    .selectFrom('bills')
    .selectAll()
    .where('meterId', 'in', meterIds)
    .where('periodEnd', '>=', start)
    .where('periodEnd', '<=', end)
    .where('deletedAt', 'is', null);
}

/** Those of the meters that have a reading. */
export async function metersInUse(db: Db, ids: readonly string[]): Promise<Set<string>> {
  const rows = await db
    .selectFrom('meterReadings')
    .select('meterId')
    .distinct()
    .where('meterId', 'in', ids)
    .execute();
  return new Set(rows.map(({ meterId }) => meterId));
}

export const inService = (
  { firstMonth, lastMonth }: Pick<MeterRow, 'firstMonth' | 'lastMonth'>,
  month: string,
): boolean => firstMonth <= month && month <= (lastMonth ?? month);

/** Why a meter takes no reading for a month, if so. */
export function serviceProblem(meter: MeterRow, month: string): string | undefined {
  if (inService(meter, month)) return undefined;
  return month < meter.firstMonth
    ? `该表从 ${meter.firstMonth} 起使用，不能登记更早的读数`
    : `该表已停用，最后月份是 ${meter.lastMonth}`;
}

/** Such as `A1-0101 电表 D-17`. */
export const nameMeter = (room: string, meter: Pick<MeterRow, 'family' | 'meterNo'>): string =>
  [room, meterKinds[meter.family], meter.meterNo].filter(Boolean).join(' ');
