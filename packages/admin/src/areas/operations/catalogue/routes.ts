import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';
import type * as screens from './screens.tsx';

const screen = (name: keyof typeof screens) =>
  lazyScreen(async () => (await import('./screens.tsx'))[name]);
const group = '设备与场地';

export const catalogueRoutes: RouteEntry[] = [
  {
    path: 'sharedResources',
    booksOnly: true,
    title: '共享设备与服务',
    icon: 'Microscope',
    group,
    permission: 'catalogue.book',
    screen: screen('ShelfScreen'),
  },
  {
    path: 'myOrders',
    title: '我的预约',
    icon: 'CalendarCheck',
    group,
    permission: 'catalogue.book',
    inMenu: (user) => !isStaff(user),
    screen: screen('OwnOrdersScreen'),
  },
  {
    path: 'equipManage',
    title: '设备管理',
    icon: 'Microscope',
    group,
    permission: 'catalogue.manage',
    screen: screen('EquipmentScreen'),
  },
  {
    path: 'serviceManage',
    title: '服务管理',
    icon: 'Handshake',
    group,
    permission: 'catalogue.manage',
    screen: screen('ServiceScreen'),
  },
  {
    path: 'equipOrderManage',
    title: '设备预约订单',
    icon: 'ClipboardList',
    group,
    permission: 'orders.handle',
    queue: { name: 'equipmentOrders', search: '?status=0' },
    screen: screen('EquipmentOrdersScreen'),
  },
  {
    path: 'serviceOrderManage',
    title: '服务预约订单',
    icon: 'ClipboardList',
    group,
    permission: 'orders.handle',
    queue: { name: 'serviceOrders', search: '?status=0' },
    screen: screen('ServiceOrdersScreen'),
  },
  {
    path: 'serviceCountManage',
    title: '预约统计',
    icon: 'ChartColumn',
    group,
    permission: 'catalogue.manage',
    screen: screen('OrderCountsScreen'),
  },
];
