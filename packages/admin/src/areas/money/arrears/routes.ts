import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const arrearsRoutes: RouteEntry[] = [
  {
    path: 'arrears',
    title: '欠费与收缴',
    icon: 'CalendarClock',
    group: '合同与收款',
    permission: 'bills.manage',
    queue: { name: 'overdueBills' },
    screen: lazyScreen(async () => (await import('./ArrearsScreen.tsx')).ArrearsScreen),
  },
];
