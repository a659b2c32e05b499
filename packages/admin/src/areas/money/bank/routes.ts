import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const bankLineRoutes: RouteEntry[] = [
  {
    path: 'bankLines',
    title: '银行流水',
    icon: 'Landmark',
    group: '出账与结账',
    permission: 'bills.manage',
    queue: { name: 'unclaimedLines' },
    screen: lazyScreen(async () => (await import('./BankLineScreen.tsx')).BankLineScreen),
  },
  {
    path: 'payerAccounts',
    title: '付款账号',
    icon: 'Landmark',
    group: '出账与结账',
    inMenu: () => false,
    permission: 'bills.manage',
    screen: lazyScreen(async () => (await import('./PayerAccountScreen.tsx')).PayerAccountScreen),
  },
];
