import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const loanStatisticsRoutes: RouteEntry[] = [
  {
    path: 'loansStatistics',
    title: '贷款统计',
    icon: 'ChartColumn',
    group: '金融服务',
    permission: ['loans.view', 'loans.bankReview'],
    screen: lazyScreen(async () => (await import('./StatisticsScreen.tsx')).StatisticsScreen),
  },
];
