import {
  addDays,
  describeSlot,
  slotChoiceOf,
  slotsOverlap,
  type BookingSlot,
  type BookingStatus,
  type CalendarDate,
} from '@biopark/domain/internal';
import type { Context } from '../backend/context.ts';
import { rowById } from '../backend/refusal.ts';
import { acrossCompanies } from '../db/companyTables.ts';
import { contains } from '../db/queries.ts';
import { companyNamed } from '../directory/companyNamed.ts';
import { lapseOf, momentOf, standing, statusOf, type Clocked } from './lapses.ts';
import type { BookingRow } from './tables.ts';

export type BookingRecord = BookingRow & {
  applicantCompany: string;
  ownerCompany: string | null;
  lapse: string | null;
};

interface BookingFilters {
  status?: BookingStatus;
  /** Any part of what was booked, or of the applicant company's name. */
  searchValue?: string;
}

/** Newest first. */
export function bookingsOf(
  context: Clocked,
  marks: readonly BookingRow['mark'][],
  { status, searchValue }: BookingFilters = {},
) {
  let query = context.db
    .selectFrom('bookings as b')
    .innerJoin('companies as applicant', 'applicant.id', 'b.companyId')
    .leftJoin('companies as owner', 'owner.id', 'b.ownerId')
    .selectAll('b')
    .select(['applicant.name as applicantCompany', 'owner.name as ownerCompany'])
    .select(lapseOf(context).as('lapse'))
    .where('b.mark', 'in', marks)
    .orderBy('b.id', 'desc');
  // The stored status narrows the rows through its index before any lapse is worked out.
  if (status !== undefined)
    query = query
      .where('b.status', 'in', status === 5 ? [0, 5] : [status])
      .where(statusOf(context), '=', status);
  if (searchValue)
    query = query.where((eb) =>
      eb.or([contains('b.searchKey', searchValue), companyNamed('b.companyId', searchValue)]),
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
  standing(await rowById(query, id, '预约', 'b.id'));

const slotIn = ({ startTime, endTime }: BookingRow): BookingSlot | null =>
  startTime && endTime ? { startTime, endTime } : null;

export function describeBooking(row: BookingRow): string {
  const slot = slotIn(row);
  return slot ? `${row.title}，${describeSlot(slot)}` : row.title;
}

/** Every company's bookings of some resources that lie on `days` days from `first`, in order of time. */
export async function bookedOn(
  context: Clocked,
  resourceIds: readonly string[],
  statuses: readonly BookingStatus[],
  first: CalendarDate,
  days = 1,
): Promise<(BookingRow & BookingSlot)[]> {
  if (resourceIds.length === 0) return [];
  return acrossCompanies(context.db)
    .selectFrom('bookings as b')
    .selectAll()
    .where('resourceId', 'in', resourceIds)
    .where(statusOf(context), 'in', statuses)
    .where('startTime', '>=', first)
    .where('startTime', '<', addDays(first, days))
    .orderBy('startTime')
    .$narrowType<BookingSlot>()
    .execute();
}

/** The resource's other bookings, in these statuses, that share some of this one's time. */
export async function rivalsOf(
  context: Clocked,
  row: BookingRow,
  statuses: readonly BookingStatus[],
) {
  const slot = slotIn(row);
  if (!slot) return [];
  const sameDay = await bookedOn(context, [row.resourceId], statuses, slotChoiceOf(slot).date);
  return sameDay.filter((other) => other.id !== row.id && slotsOverlap(other, slot));
}

/** Whether somebody still counts on the resource: a request waits, or an accepted slot lies ahead. */
export async function hasOpenBookings(context: Clocked, resourceId: string): Promise<boolean> {
  const open = await context.db
    .selectFrom('bookings as b')
    .select('id')
    .where('resourceId', '=', resourceId)
    .where((eb) =>
      eb(statusOf(context), '=', 0).or(eb('status', '=', 1).and('endTime', '>', momentOf(context))),
    )
    .executeTakeFirst();
  return open !== undefined;
}
