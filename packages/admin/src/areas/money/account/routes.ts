import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const companyAccountRoutes: RouteEntry[] = [
  {
    path: 'companyAccounts',
    title: '企业账户',
    icon: 'Wallet',
    group: '合同与收款',
    permission: 'bills.manage',
    screen: lazyScreen(
      async () => (await import('./CompanyAccountScreen.tsx')).CompanyAccountScreen,
    ),
  },
];
