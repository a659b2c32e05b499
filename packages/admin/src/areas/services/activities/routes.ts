import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

const lists = () => import('./ActivityListScreens.tsx');

export const activityRoutes: RouteEntry[] = [
  {
    path: 'activityPropa',
    title: '园区活动',
    icon: 'Megaphone',
    group: '预约与活动',
    screen: lazyScreen(async () => (await import('./ActivityBoardScreen.tsx')).ActivityBoardScreen),
  },
  {
    path: 'ActivityStage',
    title: '活动发布',
    icon: 'CalendarPlus',
    group: '预约与活动',
    permission: 'activities.publish',
    screen: lazyScreen(async () => (await lists()).OwnActivitiesScreen),
  },
  {
    path: 'ActivityAudit',
    title: '活动审核',
    icon: 'CalendarCheck',
    group: '审核管理',
    permission: 'activities.review',
    queue: { name: 'activities', search: '?isCheck=0' },
    screen: lazyScreen(async () => (await lists()).ActivityAuditScreen),
  },
];
