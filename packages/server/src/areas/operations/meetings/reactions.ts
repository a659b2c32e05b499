import type { Reactions } from '../../../platform/backend/events.ts';
import { bookingsOf, describeBooking } from '../../../platform/bookings/queries.ts';
import {
  cancelForMoveOut,
  handOverBookings,
  renameBookingContact,
} from '../../../platform/bookings/reactions.ts';
import { begun, meetingKind } from './reservations.ts';

export const meetingReactions: Reactions = {
  async companyMovedOut(context, event) {
    const unbilled = await begun(context, bookingsOf(context, ['meeting'], { status: 1 }))
      .where('b.companyId', '=', event.company.id)
      .execute();
    return [
      ...(await cancelForMoveOut(context, meetingKind, 'meeting', event)),
      ...unbilled.map((row) => ({
        shown: {
          kind: meetingKind.label,
          name: describeBooking(row),
          outcome: '尚未出账，请在“会议结算”中结束',
        },
      })),
    ];
  },
  userLeftCompany: (context, event) => handOverBookings(context, meetingKind, 'meeting', event),
  userRenamed: async (context, event) => [renameBookingContact(context, ['meeting'], event)],
};
