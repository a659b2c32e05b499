import { sql } from 'kysely';
import type { Area } from '../../../platform/backend/area.ts';
import { bookingsOf } from '../../../platform/bookings/queries.ts';
import { lapseChore } from '../../../platform/bookings/reactions.ts';
import { bookingApplications, waitingBookings } from '../../../platform/bookings/views.ts';
import { optionHandlers } from './optionHandlers.ts';
import { meetingReactions } from './reactions.ts';
import { reservationHandlers } from './reservationHandlers.ts';
import { begun, meetingKind } from './reservations.ts';
import { roomHandlers } from './roomHandlers.ts';

export const meetingsArea: Area = {
  module: 'meetings',
  handlers: [
    ...optionHandlers('place'),
    ...optionHandlers('facility'),
    ...optionHandlers('service'),
    ...roomHandlers,
    ...reservationHandlers,
  ],
  queues: {
    reservations: {
      permission: 'meetings.manage',
      waiting: (context) => waitingBookings(bookingsOf(context, ['meeting'], { status: 0 })),
    },
    meetingsToEnd: {
      permission: 'meetings.manage',
      waiting: (context) =>
        waitingBookings(
          begun(context, bookingsOf(context, ['meeting'], { status: 1 })),
          sql`substr(b.start_time, 1, 10)`,
        ),
    },
  },
  reactions: meetingReactions,
  chores: [lapseChore(meetingKind, 'meeting')],
  applications: (context) => bookingApplications(context, 'meeting', meetingKind),
};
