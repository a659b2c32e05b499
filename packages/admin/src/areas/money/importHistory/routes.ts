import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const importRoutes: RouteEntry[] = [
  {
    path: 'importHistory',
    title: '导入记录',
    icon: 'History',
    group: '合同与收款',
    permission: 'bills.manage',
    screen: lazyScreen(async () => (await import('./ImportHistoryScreen.tsx')).ImportHistoryScreen),
  },
];
