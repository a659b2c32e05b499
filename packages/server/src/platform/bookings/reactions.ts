import type { Chore } from '../backend/area.ts';
import type { Context } from '../backend/context.ts';
import type { FollowUp, ParkEvents } from '../backend/events.ts';
import { updateRow } from '../db/rows.ts';
import { handOver } from '../workflow/handOver.ts';
import { moveBooking, storeLapses, tell } from './flow.ts';
import type { BookingKind } from './kind.ts';
import { momentOf, MOVED_OUT } from './lapses.ts';
import { bookingsOf, describeBooking } from './queries.ts';
import type { BookingRow } from './tables.ts';

type Mark = BookingRow['mark'];

export const lapseChore = (kind: BookingKind, mark: Mark): Chore => ({
  title: `${kind.label}失效`,
  run: (context) => storeLapses(context, kind, mark),
});

/** Pending or accepted, and not over. A service has no time, so only a pending one counts. */
const ahead = (context: Context, mark: Mark) =>
  bookingsOf(context, [mark]).where((eb) =>
    eb.or([
      eb('b.status', '=', 0).and('b.endTime', 'is', null),
      eb('b.status', '=', 0).and('b.endTime', '>', momentOf(context)),
      eb('b.status', '=', 1).and('b.startTime', '>', momentOf(context)),
    ]),
  );

/** Cancels what the company has booked, and what others have booked of it. */
export async function cancelForMoveOut(
  context: Context,
  kind: BookingKind,
  mark: Mark,
  { company }: ParkEvents['companyMovedOut'],
): Promise<FollowUp[]> {
  const rows = await ahead(context, mark)
    .where((eb) => eb('b.companyId', '=', company.id).or('b.ownerId', '=', company.id))
    .execute();
  return rows.map((row) => {
    const own = row.companyId === company.id;
    const reason = `${own ? '申请' : '所属'}${MOVED_OUT}`;
    const outcome = own ? '取消' : `取消，并通知${row.applicantCompany}`;
    return {
      shown: { kind: kind.label, name: describeBooking(row), outcome },
      async apply() {
        await moveBooking(context, kind, row, 'cancel', { reason }, reason);
        if (row.ownerId !== company.id)
          await tell(context, kind, row, 'owner', kind.words.statuses[3], reason);
      },
    };
  });
}

export async function handOverBookings(
  context: Context,
  kind: BookingKind,
  mark: Mark,
  event: ParkEvents['userLeftCompany'],
): Promise<FollowUp[]> {
  const rows = await ahead(context, mark)
    .where('b.companyId', '=', event.companyId)
    .where('b.applicantId', '=', event.user.id)
    .execute();
  return handOver(
    context,
    event,
    rows.map((row) => ({
      kind: kind.label,
      name: describeBooking(row),
      subject: kind.subject,
      subjectId: row.id,
      link: `${kind.ownPath}?id=${row.id}`,
      contact: row.contactName,
      setContact: ({ realname, phone }) =>
        updateRow(context.db, 'bookings', row.id, { contactName: realname, contactNum: phone }),
    })),
  );
}

export const renameBookingContact = (
  { db }: Context,
  marks: readonly Mark[],
  { user, formerName }: ParkEvents['userRenamed'],
): FollowUp => ({
  apply: () =>
    db
      .updateTable('bookings')
      .set({ contactName: user.realname })
      .where('mark', 'in', marks)
      .where((eb) => eb.and({ applicantId: user.id, contactName: formerName }))
      .execute(),
});
