import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

export const workbenchRoutes: RouteEntry[] = [
  {
    path: 'workbench',
    title: '工作台',
    icon: 'LayoutDashboard',
    screen: lazyScreen(async () => (await import('./WorkbenchScreen.tsx')).WorkbenchScreen),
  },
  {
    path: 'inbox',
    title: '消息',
    icon: 'Bell',
    inMenu: () => false,
    screen: lazyScreen(async () => (await import('./InboxScreen.tsx')).InboxScreen),
  },
  {
    path: 'myApplications',
    title: '我的申请',
    icon: 'ClipboardList',
    group: '我的事务',
    inMenu: (user) => !isStaff(user),
    screen: lazyScreen(async () => (await import('./ApplicationsScreen.tsx')).ApplicationsScreen),
  },
  {
    path: 'LogList',
    title: '操作日志',
    icon: 'ScrollText',
    group: '系统',
    permission: 'log.view',
    screen: lazyScreen(async () => (await import('./LogScreen.tsx')).LogScreen),
  },
];
