import { addDays, parkDate, startOfParkDay, type Instant } from '@biopark/domain/internal';
import { sql } from 'kysely';
import type { Booked } from './kind.ts';
import type { AppointmentRow } from './tables.ts';

export const TIME_PASSED = '预约时间已过，未及审核';

/** The end of its time. One that records what has taken place can be reviewed through the next day. */
export function lapseTimeOf({ date, particulars }: Booked, createdAt: Instant): Instant {
  const { endTime } = particulars as { endTime?: string };
  const end = endTime
    ? new Date(`${endTime.replace(' ', 'T')}+08:00`).toISOString()
    : startOfParkDay(addDays(date, 1));
  return end > createdAt ? end : startOfParkDay(addDays(parkDate(createdAt), 2));
}

/** An appointment as it stands, whether or not its lapse has been stored. */
export function standing<Row extends AppointmentRow>(row: Row, now: Date): Row {
  const { reviewState, cancelledAt, lapsesAt } = row;
  const due = reviewState === 0 && !cancelledAt && lapsesAt && lapsesAt <= now.toISOString();
  return due ? { ...row, cancelledAt: lapsesAt, reviewNote: TIME_PASSED } : row;
}

export const stateOf = ({ reviewState, cancelledAt, lapsesAt }: AppointmentRow) => ({
  isCheck: reviewState,
  cancelTime: cancelledAt,
  lapsed: cancelledAt !== null && reviewState === 0 && cancelledAt === lapsesAt,
});

/** SQL for where an appointment stands: `lapsed`, `cancelled`, or else its review state. */
export const stateOn = (now: Date) => sql<string>`case
  when appointments.review_state = 0 and appointments.cancelled_at = appointments.lapses_at then 'lapsed'
  when appointments.cancelled_at is not null then 'cancelled'
  when appointments.review_state = 0 and appointments.lapses_at <= ${now.toISOString()} then 'lapsed'
  else cast(appointments.review_state as text)
end`;
