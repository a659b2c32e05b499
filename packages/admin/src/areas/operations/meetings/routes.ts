import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';
import type * as screens from './screens.tsx';

const screen = (name: keyof typeof screens) =>
  lazyScreen(async () => (await import('./screens.tsx'))[name]);
const booked = { group: '设备与场地', permission: 'meetings.book' } as const;
const managed = { ...booked, permission: 'meetings.manage', icon: 'Presentation' } as const;

export const meetingRoutes: RouteEntry[] = [
  {
    ...booked,
    path: 'meetingOrder',
    booksOnly: true,
    title: '会议室预约',
    icon: 'CalendarDays',
    screen: screen('CalendarScreen'),
  },
  {
    ...booked,
    path: 'meetingDetails',
    title: '我的会议',
    icon: 'Presentation',
    inMenu: (user) => !isStaff(user),
    screen: screen('OwnMeetingsScreen'),
  },
  {
    ...managed,
    path: 'meetingRoomAudit',
    title: '会议室审核',
    group: '审核管理',
    icon: 'CalendarCheck',
    queue: { name: 'reservations', search: '?status=0' },
    screen: screen('AuditScreen'),
  },
  {
    ...managed,
    path: 'meetingRoomUsage',
    title: '会议结算',
    icon: 'ReceiptText',
    queue: { name: 'meetingsToEnd', search: '?status=1' },
    screen: screen('UsageScreen'),
  },
  {
    ...managed,
    path: 'meetingRoomManage',
    title: '会议室管理',
    screen: screen('ManagementScreen'),
  },
  {
    ...managed,
    path: 'meetingRoomFacilities',
    title: '会议室设施',
    inMenu: () => false,
    screen: screen('FacilitiesScreen'),
  },
  {
    ...managed,
    path: 'meetingRoomServices',
    title: '会议室增值服务',
    inMenu: () => false,
    screen: screen('ServicesScreen'),
  },
];
