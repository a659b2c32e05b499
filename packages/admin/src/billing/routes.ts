import { Droplets } from 'lucide-react';
import { lazyScreen } from '../routing/lazyScreen.ts';
import type { RouteEntry } from '../routing/routeTypes.ts';

export const billingRoutes: RouteEntry[] = [
  {
    path: 'bill/water',
    title: '水费账单',
    icon: Droplets,
    group: '账单管理',
    permission: 'bills.view',

    screen: lazyScreen(async () => (await import('./BillScreen.tsx')).billScreen('water')),
  },
];
