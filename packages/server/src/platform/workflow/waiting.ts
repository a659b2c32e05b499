import {
  isCalendarDate,
  startOfParkDay,
  type Permission,
  type WorkItem,
} from '@biopark/domain/internal';
import { sql, type Expression, type SelectQueryBuilder } from 'kysely';
import type { Context } from '../backend/context.ts';
import { counting } from '../db/queries.ts';

export type WaitingRecord = Pick<WorkItem, 'what' | 'who' | 'since' | 'link'> & { id: string };

export interface Waiting {
  /** SQL, so that all queues are counted in one query. */
  count: Expression<unknown>;
  /** Those that have waited longest. */
  oldest(limit: number): Promise<WaitingRecord[]>;
}

/** A kind of record that waits for the holders of a permission. */
export interface WorkQueue {
  permission: Permission;
  /** The context reaches as far as that permission does. */
  waiting(context: Context): Waiting | Promise<Waiting>;
}

/** `since` gives an instant or a date. The query's first column, its id, orders those of one time. */
export const waitingIn = <Schema, Table extends keyof Schema, Row>(
  query: SelectQueryBuilder<Schema, Table, Row>,
  since: string | Expression<unknown>,
  show: (row: Row) => Omit<WaitingRecord, 'since'>,
): Waiting => ({
  count: counting(query),
  async oldest(limit) {
    const start = sql<string>`${typeof since === 'string' ? sql.ref(since) : since}`;
    const rows = await query
      .clearOrderBy()
      .select(start.as('waitingSince'))
      .orderBy(start)
      .orderBy(sql`1`)
      .limit(limit)
      .$castTo<Row & { waitingSince: string }>()
      .execute();
    return (rows as (Row & { waitingSince: string })[]).map((row) => ({
      ...show(row),
      since: isCalendarDate(row.waitingSince) ? startOfParkDay(row.waitingSince) : row.waitingSince,
    }));
  },
});

/** For records whose time SQL does not give. Every page asks for the count, which need not word them. */
export const waitingAmong = (
  count: Waiting['count'],
  records: () => Promise<WaitingRecord[]>,
): Waiting => ({
  count,
  oldest: async (limit) =>
    (await records()).sort((a, b) => a.since.localeCompare(b.since)).slice(0, limit),
});

export const nothingWaiting: Waiting = { count: sql.lit(0), oldest: async () => [] };
