import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const closingRoutes: RouteEntry[] = [
  {
    path: 'closing',
    title: '月结',
    icon: 'CalendarCheck',
    group: '出账与结账',
    permission: 'bills.manage',
    screen: lazyScreen(async () => (await import('./ClosingScreen.tsx')).ClosingScreen),
  },
];
