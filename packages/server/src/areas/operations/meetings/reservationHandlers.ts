import {
  addDays,
  fromFen,
  meetingDaysOf,
  parkDate,
  reservationCalls as calls,
  type MeetingSchedule,
  type MeetingScheduleQuery,
  type NewReservation,
} from '@biopark/domain/internal';
import {
  bookingAuditSchema,
  meetingAmendmentSchema,
  meetingEndingSchema,
  meetingScheduleSchema,
  newReservationSchema,
  reservationQuerySchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { cancelBooking, decideBooking, requestBooking } from '../../../platform/bookings/flow.ts';
import { standing } from '../../../platform/bookings/lapses.ts';
import { bookedOn, bookingsOf, madeBy } from '../../../platform/bookings/queries.ts';
import { bookingSorts } from '../../../platform/bookings/sorts.ts';
import { historyOf } from '../../../platform/bookings/views.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { amendMeeting, endMeeting } from './endMeeting.ts';
import { asBilled, settlingOf } from './meetingBills.ts';
import { allOptions, liveRoom, liveRooms, roomShower } from './queries.ts';
import {
  begun,
  factsOf,
  meetingKind,
  priced,
  toReservation,
  visibleReservation,
  type MeetingFacts,
} from './reservations.ts';

async function scheduleOf(context: Context, query: MeetingScheduleQuery): Promise<MeetingSchedule> {
  const { db, now, onlyCompany } = context;
  const { first, days } = meetingDaysOf(query, parkDate(now));
  const rooms = await liveRooms(db).where('r.available', '=', 1).execute();
  const booked = await bookedOn(
    context,
    rooms.map(({ id }) => id),
    meetingKind.holding,
    first,
    days,
  );
  return {
    rooms: rooms.map(await roomShower(db)),
    services: await allOptions(db, 'service'),
    busy: booked.map((row) => ({
      roomId: row.resourceId,
      startTime: row.startTime,
      endTime: row.endTime,
      status: row.status,
      reservation:
        !onlyCompany || onlyCompany === row.companyId
          ? { id: row.id, subject: factsOf(row).subject }
          : null,
    })),
  };
}

async function reserve(context: Context, request: NewReservation) {
  const { db } = context;
  const { subject, attendees, date, from, to } = request;
  const room = await liveRoom(db, request.roomId);
  if (!room.available) throw new Refusal('conflict', '该会议室已停用，不能预约');
  if (attendees > room.capacity)
    throw invalidFields({ attendees: `${room.name}最多容纳 ${room.capacity} 人` });
  const facts: MeetingFacts = {
    subject,
    attendees,
    placeName: room.placeName,
    rate: fromFen(room.rate),
    extras: await priced(db, request.extras),
  };
  return requestBooking(context, meetingKind, request, {
    mark: 'meeting',
    resourceId: room.id,
    title: room.name,
    ownerId: null,
    facts,
    keywords: subject,
    choice: { date, from, to },
    hours: room,
  });
}

const reservationList = (
  call: typeof calls.list,
  title: string,
  access: 'meetings.book' | 'meetings.manage',
  scope: typeof madeBy,
) =>
  handle(call, {
    title,
    sorts: [bookingSorts, 'subject', 'cost'],
    access,
    input: reservationQuerySchema,
    async run(context, query) {
      const { date } = query;
      let meetings = scope(context, bookingsOf(context, ['meeting'], query));
      if (date)
        meetings = meetings
          .where('b.startTime', '>=', date)
          .where('b.startTime', '<', addDays(date, 1));
      const { list, total } = await listOf(meetings, query, (row) =>
        toReservation(context, standing(row)),
      );
      return { list: await asBilled(context.db, list), total };
    },
  });

export const reservationHandlers = [
  handle(calls.schedule, {
    title: '会议室的空闲时段',
    access: 'meetings.book',
    input: meetingScheduleSchema,
    run: scheduleOf,
  }),
  handle(calls.add, {
    title: '预约会议室',
    access: 'meetings.book',
    input: newReservationSchema,
    run: reserve,
  }),
  reservationList(calls.list, '会议室预约审核列表', 'meetings.manage', (_, all) => all),
  reservationList(calls.own, '我方的会议室预约', 'meetings.book', madeBy),
  reservationList(calls.usage, '会议室使用记录', 'meetings.manage', begun),
  handle(calls.detail, {
    title: '会议室预约详情',
    access: 'meetings.book',
    async run(context, { id }) {
      const row = await visibleReservation(context, id);
      const meeting = toReservation(context, row);
      const [billed] = await asBilled(context.db, [meeting]);
      return {
        ...(billed ?? meeting),
        ...(await historyOf(context, meetingKind, row)),
        settling: meeting.canEnd || meeting.canAmend ? await settlingOf(context, row) : undefined,
      };
    },
  }),
  handle(calls.audit, {
    title: '审核会议室预约',
    access: 'meetings.manage',
    input: bookingAuditSchema,
    run: async (context, audit) =>
      decideBooking(context, meetingKind, await visibleReservation(context, audit.id), audit),
  }),
  handle(calls.cancel, {
    title: '取消会议室预约',
    access: 'meetings.book',
    run: async (context, { id }) =>
      cancelBooking(context, meetingKind, await visibleReservation(context, id)),
  }),
  handle(calls.end, {
    title: '结束会议并生成账单',
    access: 'meetings.manage',
    input: meetingEndingSchema,
    run: endMeeting,
  }),
  handle(calls.amend, {
    title: '更正会议结算',
    access: 'meetings.manage',
    input: meetingAmendmentSchema,
    run: amendMeeting,
  }),
];
