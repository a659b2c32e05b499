import {
  addDays,
  billedHours,
  fromFen,
  matchKey,
  slotOf,
  type BookingStatus,
  type MeetingOptionKind,
} from '@biopark/domain/internal';
import { liveBills } from '../../areas/money/billing/billQueries.ts';
import { meetingKind, type MeetingFacts } from '../../areas/operations/meetings/reservations.ts';
import type { MeetingRoomRow, OptionRow } from '../../areas/operations/meetings/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import { seedBookings, type PlannedBooking } from '../bookings/seedBookings.ts';
import type { DemoPark } from '../demoPark.ts';

/** The kind, name and note, and a service's price in yuan and unit. */
const OPTIONS: [MeetingOptionKind, string, string | null, number?, string?][] = [
  ['place', '综合服务楼', '园区 A 区 1 栋 2–3 层'],
  ['place', '加速器一期', '加速器一期 5 栋 1 层'],
  ['facility', '白板', null],
  ['facility', '投影', '支持 HDMI 与无线投屏'],
  ['facility', '视频会议', '含摄像头与全向麦克风'],
  ['facility', '音响话筒', '4 支无线话筒'],
  ['service', '茶歇', '咖啡、茶与点心', 25, '人'],
  ['service', '席卡', '请提前一天提供名单', 3, '个'],
  ['service', '现场技术支持', null, 200, '场'],
];

/** The name, place, capacity, hourly rate, closing time and number of facilities. The last is closed. */
const ROOMS: [string, number, number, number, string, number][] = [
  ['洽谈室', 0, 6, 60, '18:00', 1],
  ['第一会议室', 0, 16, 150, '21:00', 3],
  ['第二会议室', 0, 30, 200, '21:00', 3],
  ['路演大厅', 1, 120, 500, '21:00', 4],
  ['培训教室', 1, 60, 260, '18:00', 2],
];

/** The subject, room, company, status, days from today, and times. */
const MEETINGS: [string, number, number, BookingStatus, number, string, string][] = [
  ['临床方案讨论', 1, 0, 0, 1, '14:00', '16:00'],
  ['投资人见面会', 3, 2, 0, 2, '09:30', '12:00'],
  ['项目周会', 1, 0, 1, 1, '09:00', '10:30'],
  ['供应商审计', 2, 1, 1, 0, '14:00', '17:00'],
  ['候选人面试', 0, 2, 1, 0, '15:30', '17:00'],
  ['注册资料评审', 1, 0, 1, 0, '16:00', '18:00'],
  ['新品发布彩排', 3, 0, 2, 3, '13:00', '18:00'],
  ['质量体系培训', 2, 1, 3, 2, '09:00', '11:00'],
  ['董事会', 2, 0, 1, -1, '09:00', '11:30'],
  ['专利布局研讨', 1, 2, 1, -2, '14:00', '15:30'],
];

const booked = (room: MeetingRoomRow, companyId: string, facts: MeetingFacts) =>
  ({
    mark: 'meeting',
    resourceId: room.id,
    title: room.name,
    ownerId: null,
    companyId,
    facts,
    keywords: facts.subject,
  }) as const;

/** The latest meeting-room bills without extras, as the meetings that raised them. */
async function endedMeetings(
  { db, today }: DemoPark,
  rooms: MeetingRoomRow[],
  placeOf: (room: MeetingRoomRow) => string,
): Promise<PlannedBooking[]> {
  const bills = await liveBills(db, 'meetingRoom')
    .selectAll()
    .where('periodEnd', '<', addDays(today, -2))
    .where('extraService', 'is', null)
    .orderBy('periodEnd', 'desc')
    .limit(6)
    .execute();
  return bills.flatMap((bill) => {
    const room = rooms.find(({ name }) => name === bill.item);
    const [from = '', to = ''] = bill.useTime?.slice(11).split('-') ?? [];
    const rate = bill.cost / billedHours({ from, to });
    if (!room || !Number.isInteger(rate)) return [];
    const slot = slotOf({ date: bill.periodEnd, from, to });
    const facts = {
      subject: '季度经营会',
      attendees: 12,
      placeName: placeOf(room),
      rate: fromFen(rate),
      extras: [],
      reserved: slot,
      billId: bill.id,
    };
    const daysAgo = (Date.parse(today) - Date.parse(bill.periodEnd)) / 86_400_000 + 2;
    return { ...booked(room, bill.companyId, facts), slot, status: 4, daysAgo };
  });
}

export async function seedMeetings(park: DemoPark): Promise<void> {
  const { db, now, today, companies } = park;
  const named = (name: string, note: string | null) => ({
    id: newId(now),
    name,
    nameKey: matchKey(name),
    note,
    version: 1,
    deletedAt: null,
  });
  const options = OPTIONS.map(([kind, name, note, price, unit = null]): OptionRow => ({
    ...named(name, note),
    kind,
    price: price ? price * 100 : null,
    unit,
  }));
  const idsOf = (kind: MeetingOptionKind) =>
    options.filter((option) => option.kind === kind).map(({ id }) => id);
  const rooms = ROOMS.map(
    ([name, place, capacity, rate, closesAt, facilities], index): MeetingRoomRow => ({
      ...named(name, capacity > 100 ? '如需调整桌椅布局，请在备注中说明。' : null),
      placeId: idsOf('place')[place] ?? '',
      capacity,
      rate: rate * 100,
      opensAt: '08:30',
      closesAt,
      facilityIds: JSON.stringify(idsOf('facility').slice(0, facilities)),
      available: index === ROOMS.length - 1 ? 0 : 1,
    }),
  );
  await insertAll(db, 'meetingOptions', options);
  await insertAll(db, 'meetingRooms', rooms);

  const placeOf = (room: MeetingRoomRow) =>
    options.find(({ id }) => id === room.placeId)?.name ?? '';
  const plans = MEETINGS.flatMap(
    ([subject, roomIndex, companyIndex, status, days, from, to], index): PlannedBooking[] => {
      const [room, company] = [rooms[roomIndex], companies[companyIndex]];
      if (!room || !company) return [];
      const attendees = Math.ceil(room.capacity * 0.6);
      const extras =
        index % 2
          ? []
          : [
              {
                id: idsOf('service')[0] ?? '',
                name: '茶歇',
                price: '25.00',
                unit: '人',
                quantity: attendees,
              },
            ];
      return [
        {
          ...booked(room, company.id, {
            subject,
            attendees,
            placeName: placeOf(room),
            rate: fromFen(room.rate),
            extras,
          }),
          slot: slotOf({ date: addDays(today, days), from, to }),
          status,
          daysAgo: index,
          reason: status === 2 ? '当天大厅检修音响，请改约其他日期。' : undefined,
        },
      ];
    },
  );
  await seedBookings(park, meetingKind, [...plans, ...(await endedMeetings(park, rooms, placeOf))]);
}
