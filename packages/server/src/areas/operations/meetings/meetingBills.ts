import {
  fromFen,
  matchKey,
  slotChoiceOf,
  type Reservation,
  type ReservationDetail,
} from '@biopark/domain/internal';
import type { Clocked } from '../../../platform/bookings/lapses.ts';
import { bookedOn } from '../../../platform/bookings/queries.ts';
import type { BookingRow } from '../../../platform/bookings/tables.ts';
import type { Db } from '../../../platform/db/store.ts';
import { liveBills } from '../../money/index.ts';
import { factsOf, slotOfMeeting } from './reservations.ts';

/** What an ending is checked against. A clerk may have entered or imported the meeting's bill already. */
export async function settlingOf(
  context: Clocked,
  row: BookingRow,
): Promise<NonNullable<ReservationDetail['settling']>> {
  const { db } = context;
  const { date } = slotChoiceOf(slotOfMeeting(row));
  const { name, ...hours } = await db
    .selectFrom('meetingRooms')
    .select(['name', 'opensAt', 'closesAt'])
    .where('id', '=', row.resourceId)
    .executeTakeFirstOrThrow();
  const ended = await bookedOn(context, [row.resourceId], [4], date);
  const taken = ended.flatMap((other) => (other.id === row.id ? [] : factsOf(other).billId));
  const ofTheDay = await liveBills(db, 'meetingRoom')
    .selectAll()
    .where((eb) =>
      eb
        .and({ companyId: row.companyId, periodStart: date })
        .or('id', '=', factsOf(row).billId ?? ''),
    )
    .orderBy('id')
    .execute();
  const names = [name, row.title].map((text) => matchKey(text));
  const bills = ofTheDay
    .filter(
      ({ id, item }) =>
        id === factsOf(row).billId || (names.includes(matchKey(item)) && !taken.includes(id)),
    )
    .map(({ id, useTime, cost, adjusted, paid, pushedAt }) => ({
      id,
      useTime: useTime ?? date,
      cost: fromFen(cost - adjusted),
      paid: fromFen(paid),
      pushed: pushedAt !== null,
    }));
  return { hours, bills };
}

/** Gives each ended meeting the amount that its bill has now, and no bill if that was deleted. */
export async function asBilled(db: Db, meetings: Reservation[]): Promise<Reservation[]> {
  const ids = meetings.flatMap(({ billId }) => billId ?? []);
  if (ids.length === 0) return meetings;
  const bills = await liveBills(db, 'meetingRoom')
    .select(['id', 'cost'])
    .where('id', 'in', ids)
    .execute();
  return meetings.map((meeting) => {
    const bill = bills.find(({ id }) => id === meeting.billId);
    return { ...meeting, billId: bill?.id, cost: bill ? fromFen(bill.cost) : meeting.cost };
  });
}
