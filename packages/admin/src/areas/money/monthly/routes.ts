import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const monthlyBillingRoutes: RouteEntry[] = [
  {
    path: 'monthlyBilling',
    title: '月度出账',
    icon: 'CalendarCheck',
    group: '出账与结账',
    permission: 'bills.manage',
    screen: lazyScreen(
      async () => (await import('./MonthlyBillingScreen.tsx')).MonthlyBillingScreen,
    ),
  },
];
