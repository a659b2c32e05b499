import type {
  BusySlot,
  MeetingOption,
  MeetingRoom,
  MeetingSchedule,
  Reservation,
} from '@biopark/domain/internal';
import { booking } from '../../../../patterns/bookings/testing/fixtures.ts';

const option = (name: string, more: Partial<MeetingOption> = {}): MeetingOption => ({
  id: name,
  version: 2,
  name,
  ...more,
});

export const places = [option('综合服务楼', { note: '园区 A 区 1 栋' })];
export const facilities = [option('投影'), option('白板')];
export const meetingServices = [
  option('茶歇', { price: '25.00', unit: '人' }),
  option('速记', { price: '300.00', unit: '场' }),
];

const room = (name: string, capacity: number, closesAt: string): MeetingRoom => ({
  ...option(name),
  placeId: '综合服务楼',
  placeName: '综合服务楼',
  capacity,
  rate: '150.00',
  opensAt: '09:00',
  closesAt,
  facilityIds: ['投影'],
  facilities: ['投影'],
  available: true,
});

export const rooms = [room('第一会议室', 16, '18:00'), room('第二会议室', 30, '17:00')];

const busy = (
  roomId: string,
  from: string,
  to: string,
  reservation: BusySlot['reservation'],
): BusySlot => ({
  roomId,
  startTime: `2026-03-18 ${from}`,
  endTime: `2026-03-18 ${to}`,
  status: 1,
  reservation,
});

export const schedule: MeetingSchedule = {
  rooms,
  services: meetingServices,
  busy: [
    busy('第一会议室', '11:30', '13:00', null),
    busy('第二会议室', '10:00', '11:30', { id: 'booking-1', subject: '项目周会' }),
  ],
};

export const reservations: Reservation[] = ([0, 1, 2, 3] as const).map((status) =>
  booking(status, {
    title: '第一会议室',
    subject: '项目周会',
    placeName: '综合服务楼',
    startTime: '2026-03-17 09:00',
    endTime: '2026-03-17 11:00',
    attendees: 8,
    rate: '150.00',
    extras: [{ id: '茶歇', name: '茶歇', price: '20.00', unit: '人', quantity: 8 }],
    cost: '460.00',
    canEnd: status === 1,
  }),
);
