import {
  meetingCost,
  reservationWords,
  slotChoiceOf,
  type BookingSlot,
  type MeetingExtra,
  type MeetingExtraChoice,
  type Reservation,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { handles } from '../../../platform/bookings/flow.ts';
import type { BookingKind } from '../../../platform/bookings/kind.ts';
import { momentOf } from '../../../platform/bookings/lapses.ts';
import {
  bookingIn,
  bookingsOf,
  type BookingRecord,
  type Bookings,
} from '../../../platform/bookings/queries.ts';
import type { BookingRow } from '../../../platform/bookings/tables.ts';
import { toBooking } from '../../../platform/bookings/views.ts';
import type { Db } from '../../../platform/db/store.ts';
import { allOptions } from './queries.ts';

/** A request holds its slot at once, so that nobody waits for a review only to lose the room. */
export const meetingKind: BookingKind = {
  label: '会议室预约',
  subject: 'reservation',
  words: reservationWords,
  handlers: 'meetings.manage',
  holding: [0, 1, 4],
  ownPath: '/meetingDetails',
  deskPath: '/meetingRoomAudit',
};

export type MeetingFacts = Pick<
  Reservation,
  'subject' | 'attendees' | 'placeName' | 'rate' | 'extras' | 'reserved' | 'billId'
>;

export const factsOf = (row: BookingRow) => JSON.parse(row.facts) as MeetingFacts;

/** A reservation always has one. */
export const slotOfMeeting = ({ startTime, endTime }: BookingRow): BookingSlot => ({
  startTime: startTime ?? '',
  endTime: endTime ?? '',
});

export const begun = (context: Context, meetings: Bookings): Bookings =>
  meetings.where((eb) =>
    eb('b.status', '=', 4).or(eb('b.status', '=', 1).and('b.startTime', '<=', momentOf(context))),
  );

export const visibleReservation = (context: Context, id: string): Promise<BookingRecord> =>
  bookingIn(bookingsOf(context, ['meeting']), id);

export function toReservation(context: Context, row: BookingRecord): Reservation {
  const [facts, slot] = [factsOf(row), slotOfMeeting(row)];
  return {
    ...toBooking(context, meetingKind, row),
    ...facts,
    ...slot,
    canAmend: row.status === 4 && handles(context, meetingKind, row),
    cost: meetingCost(slotChoiceOf(slot), facts.rate, facts.extras),
    canEnd:
      row.status === 1 && slot.startTime <= momentOf(context) && handles(context, meetingKind, row),
  };
}

/** What was `ordered` earlier keeps its price; anything else costs what it does now. */
export async function priced(
  db: Db,
  choices: MeetingExtraChoice[],
  ordered: MeetingExtra[] = [],
): Promise<MeetingExtra[]> {
  const offers = [...ordered, ...(await allOptions(db, 'service'))];
  if (new Set(choices.map(({ id }) => id)).size < choices.length)
    throw invalidFields({ extras: '同一项增值服务只能选择一次' });
  const known = await db.selectFrom('meetingOptions').select(['id', 'name']).execute();
  return choices.map(({ id, quantity }) => {
    const offer = offers.find((one) => one.id === id);
    if (!offer) {
      const name = known.find((one) => one.id === id)?.name;
      throw invalidFields({
        extras: `${name ? `“${name}”` : '所选的增值服务'}已不再提供，请清空它的数量`,
      });
    }
    return { id, quantity, name: offer.name, price: offer.price ?? '0', unit: offer.unit ?? '' };
  });
}
