import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const parkListRoutes: RouteEntry[] = [
  {
    path: 'parkLists',
    title: '园区选项',
    icon: 'ListChecks',
    group: '系统',
    permission: 'park.manage',
    screen: lazyScreen(async () => (await import('./ParkListsScreen.tsx')).ParkListsScreen),
  },
];
