import { formatInstant, type BookingStatus } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { WorkContext } from '../backend/context.ts';

export type Clocked = Pick<WorkContext, 'db' | 'now'>;

export const MOVED_OUT = '企业已迁出园区';

/** Now, as slots are written. */
export const momentOf = ({ now }: Pick<WorkContext, 'now'>): string =>
  formatInstant(now.toISOString());

const hasLeft = (column: string) =>
  sql`${sql.ref(column)} in (select id from companies where moved_out_on is not null)`;

/** Why the pending booking `b` can never be accepted, or null. It holds before the lapse is stored. */
export const lapseOf = (context: Pick<WorkContext, 'now'>) => sql<string | null>`case
  when b.status <> 0 then null
  when b.end_time <= ${momentOf(context)} then '预约时段已过'
  when exists (
    select 1 from bookings as rival
    where rival.resource_id = b.resource_id and rival.status = 1
      and rival.start_time < b.end_time and b.start_time < rival.end_time
  ) then '该时段已给了其他预约'
  when ${hasLeft('b.companyId')} then ${sql.lit(`申请${MOVED_OUT}`)}
  when ${hasLeft('b.ownerId')} then ${sql.lit(`所属${MOVED_OUT}`)}
end`;

/** The status that the booking `b` has now. */
export const statusOf = (context: Pick<WorkContext, 'now'>) =>
  sql<BookingStatus>`case when ${lapseOf(context)} is null then b.status else 5 end`;

/** A booking as it stands, whether or not its lapse has been stored. */
export const standing = <Row extends { lapse: string | null }>(row: Row): Row =>
  row.lapse ? { ...row, status: 5, reason: row.lapse } : row;
