import type {
  ApplicationStage,
  Booking,
  BookingHistory,
  BookingStatus,
} from '@biopark/domain/internal';
import type { Expression } from 'kysely';
import { timelineOf } from '../backend/auditLog.ts';
import { within } from '../backend/companyScope.ts';
import type { Context } from '../backend/context.ts';
import { applicationsIn, eachRow, type ApplicationSource } from '../workflow/applicationSource.ts';
import { waitingIn } from '../workflow/waiting.ts';
import { cancellationObstacle, handles } from './flow.ts';
import type { BookingKind } from './kind.ts';
import { standing, statusOf } from './lapses.ts';
import {
  bookingsOf,
  describeBooking,
  rivalsOf,
  type BookingRecord,
  type Bookings,
} from './queries.ts';
import type { BookingRow } from './tables.ts';

export const toBooking = (context: Context, kind: BookingKind, row: BookingRecord): Booking => ({
  id: row.id,
  title: row.title,
  status: row.status,
  applicantCompany: row.applicantCompany,
  contactName: row.contactName,
  contactNum: row.contactNum,
  backup: row.backup,
  startTime: row.startTime,
  endTime: row.endTime,
  reason: row.reason,
  createTime: row.createdAt,
  canDecide: row.status === 0 && handles(context, kind, row),
  canCancel: cancellationObstacle(context, kind, row) === null,
});

async function warningsOf(context: Context, kind: BookingKind, row: BookingRow): Promise<string[]> {
  if (row.status !== 0 || !handles(context, kind, row)) return [];

  const { length } = await rivalsOf(context, row, [0]);
  const { accept, statuses } = kind.words;
  return length > 0
    ? [
        `另有 ${length} 个${statuses[0]}的预约与此时段重叠，${accept}本预约后它们即失效，申请人会收到通知`,
      ]
    : [];
}

export const historyOf = async (
  context: Context,
  kind: BookingKind,
  row: BookingRow,
): Promise<BookingHistory> => ({
  timeline: await timelineOf(context.db, kind.subject, row.id),
  warnings: await warningsOf(context, kind, row),
});

const stages: Record<BookingStatus, ApplicationStage> = {
  0: 'waiting',
  1: 'done',
  2: 'refused',
  3: 'closed',
  4: 'done',
  5: 'closed',
};

/** The caller's bookings for 我的申请. Those made for a former company stay with that company. */
export function bookingApplications(
  context: Context,
  mark: BookingRow['mark'],
  kind: BookingKind,
): ApplicationSource[] {
  const { user } = context;
  if (!user.companyId && !user.permissions.includes(kind.handlers)) return [];
  const own = bookingsOf(within(context, user.companyId), [mark]).where(
    'b.applicantId',
    '=',
    user.id,
  );
  return [
    applicationsIn(user.companyId ? own.where('b.companyId', '=', user.companyId) : own, {
      table: 'b',
      kind: kind.label,
      state: statusOf(context),
      stages,
      labels: kind.words.statuses,
      details: eachRow((row) => ({
        title: describeBooking(row),
        note: standing(row).reason,
        link: `${kind.ownPath}?id=${row.id}`,
      })),
    }),
  ];
}

export const waitingBookings = (
  bookings: Bookings,
  since: string | Expression<unknown> = 'b.createdAt',
) =>
  waitingIn(bookings, since, (row) => ({
    id: row.id,
    what: describeBooking(row),
    who: row.applicantCompany,
  }));
