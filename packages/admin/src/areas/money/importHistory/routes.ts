import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const importRoutes: RouteEntry[] = [
  {
    path: 'importHistory',
    title: '导入记录',
    icon: 'History',
    group: '系统',
    permission: [
      'bills.manage',
      'contracts.manage',
      'companies.manage',
      'users.manage',
      'safety.manage',
      'catalogue.manage',
    ],
    screen: lazyScreen(async () => (await import('./ImportHistoryScreen.tsx')).ImportHistoryScreen),
  },
];
