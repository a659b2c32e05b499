import type { Area } from '../backend/area.ts';
import { bookingsOf } from '../bookings/queries.ts';
import { lapseChore } from '../bookings/reactions.ts';
import { bookingApplications } from '../bookings/views.ts';
import { countOf } from '../db/queries.ts';
import { optionHandlers } from './optionHandlers.ts';
import { meetingReactions } from './reactions.ts';
import { reservationHandlers } from './reservationHandlers.ts';
import { begun, meetingKind } from './reservations.ts';
import { roomHandlers } from './roomHandlers.ts';
import { seedMeetings } from './seed.ts';

export const meetingsArea: Area = {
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
      count: (context) => countOf(bookingsOf(context, ['meeting'], { status: 0 })),
    },
    meetingsToEnd: {
      permission: 'meetings.manage',
      count: (context) => countOf(begun(context, bookingsOf(context, ['meeting'], { status: 1 }))),
    },
  },
  reactions: meetingReactions,
  chores: [lapseChore(meetingKind, 'meeting')],
  applications: (context) => bookingApplications(context, 'meeting', meetingKind),
  seed: seedMeetings,
};
