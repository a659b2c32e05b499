import {
  addDays,
  describeSlot,
  slotChoiceOf,
  slotsOverlap,
  type BookingSlot,
  type BookingStatus,
  type CalendarDate,
} from '@biopark/domain';
import type { Context } from '../backend/context.ts';
import { found } from '../backend/refusal.ts';
import { companiesNamed } from '../billing/billQueries.ts';
import { contains } from '../db/queries.ts';
import type { Db } from '../db/store.ts';
import type { BookingRow } from './tables.ts';

export type BookingRecord = BookingRow & { applicantCompany: string; ownerCompany: string | null };

interface BookingFilters {
  status?: BookingStatus;
  /** Any part of what was booked, or of the applicant company's name. */
  searchValue?: string;
}

/** Newest first. */
export function bookingsOf(
  db: Db,
  marks: readonly BookingRow['mark'][],
  { status, searchValue }: BookingFilters = {},
) {
  let query = db
    .selectFrom('bookings as b')
    .innerJoin('companies as applicant', 'applicant.id', 'b.companyId')
    .leftJoin('companies as owner', 'owner.id', 'b.ownerId')
    .selectAll('b')
    .select(['applicant.name as applicantCompany', 'owner.name as ownerCompany'])
    .where('b.mark', 'in', marks)
    .orderBy('b.id', 'desc');
  if (status !== undefined) query = query.where('b.status', '=', status);
  if (searchValue)
    query = query.where((eb) =>
      eb.or([
        contains('b.searchKey', searchValue),
        eb('b.companyId', 'in', companiesNamed(db, searchValue)),
      ]),
    );
  return query;
}

export type Bookings = ReturnType<typeof bookingsOf>;

/** Those of the caller's company; for staff, those that they entered themselves. */
export const madeBy = ({ user, onlyCompany }: Context, query: Bookings): Bookings =>
  onlyCompany
    ? query.where('b.companyId', '=', onlyCompany)
    : query.where('b.applicantId', '=', user.id);

export const bookingIn = async (query: Bookings, id: string): Promise<BookingRecord> =>
  found(await query.where('b.id', '=', id).executeTakeFirst(), '预约');

const slotIn = ({ startTime, endTime }: BookingRow): BookingSlot | null =>
  startTime && endTime ? { startTime, endTime } : null;

export function describeBooking(row: BookingRow): string {
  const slot = slotIn(row);
  return slot ? `${row.title}，${describeSlot(slot)}` : row.title;
}

/** The bookings of some resources that lie on `days` days from `first`, in order of time. */
export async function bookedOn(
  db: Db,
  resourceIds: readonly string[],
  statuses: readonly BookingStatus[],
  first: CalendarDate,
  days = 1,
): Promise<(BookingRow & BookingSlot)[]> {
  if (resourceIds.length === 0) return [];
  return db
    .selectFrom('bookings')
    .selectAll()
    .where('resourceId', 'in', resourceIds)
    .where('status', 'in', statuses)
    .where('startTime', '>=', first)
    .where('startTime', '<', addDays(first, days))
    .orderBy('startTime')
    .$narrowType<BookingSlot>()
    .execute();
}

/** The resource's other bookings, in these statuses, that share some of this one's time. */
export async function rivalsOf(db: Db, row: BookingRow, statuses: readonly BookingStatus[]) {
  const slot = slotIn(row);
  if (!slot) return [];
  const sameDay = await bookedOn(db, [row.resourceId], statuses, slotChoiceOf(slot).date);
  return sameDay.filter((other) => other.id !== row.id && slotsOverlap(other, slot));
}

/** Whether somebody still counts on the resource: a request waits, or an accepted slot lies ahead. */
export async function hasOpenBookings(
  db: Db,
  resourceId: string,
  moment: string,
): Promise<boolean> {
  const open = await db
    .selectFrom('bookings')
    .select('id')
    .where('resourceId', '=', resourceId)
    .where((eb) => eb('status', '=', 0).or(eb('status', '=', 1).and('endTime', '>', moment)))
    .executeTakeFirst();
  return open !== undefined;
}
