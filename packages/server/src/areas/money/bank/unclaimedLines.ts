import type { CalendarDate } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Db } from '../../../platform/db/store.ts';

export const waitingLines = (db: Db) => db.selectFrom('bankLines').where('state', '=', 'waiting');

/** The money that had arrived by a day and still waits in 待认领. */
export const unclaimedLines = (
  db: Db,
  throughDay: CalendarDate,
): Promise<{ count: number; fen: number }> =>
  waitingLines(db)
    .select([sql<number>`count(*)`.as('count'), sql<number>`coalesce(sum(amount), 0)`.as('fen')])
    .where('paidOn', '<=', throughDay)
    .executeTakeFirstOrThrow();
