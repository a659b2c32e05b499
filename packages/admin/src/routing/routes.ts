import { Building2, Droplets, LayoutDashboard } from 'lucide-react';
import { matchPath } from 'react-router';
import { lazyScreen } from './lazyScreen.ts';
import type { RouteEntry } from './routeTypes.ts';

export const HOME = 'workbench';

export const routes: readonly RouteEntry[] = [
  {
    path: HOME,
    title: '工作台',
    icon: LayoutDashboard,
    screen: lazyScreen(
      async () => (await import('../workbench/WorkbenchScreen.tsx')).WorkbenchScreen,
    ),
  },
  {
    path: 'SettledStage',
    title: '入驻审核',
    description: '通过后将建立企业档案、分配房间，申请人成为企业超级管理员',
    icon: Building2,
    group: '审核管理',
    permission: 'settlements.review',
    queue: { name: 'settlements' },
    screen: lazyScreen(
      async () => (await import('../reviews/SettlementScreen.tsx')).SettlementScreen,
    ),
  },
  {
    path: 'bill/water',
    title: '水费账单',
    icon: Droplets,
    group: '账单管理',
    permission: 'bills.view',
    queue: { name: 'unpaidWater', search: '?state=未支付' },
    screen: lazyScreen(async () => (await import('../billing/BillScreen.tsx')).billScreen('water')),
  },
];

export const routeAt = (pathname: string): RouteEntry | undefined =>
  routes.find(({ path }) => matchPath(`/${path}`, pathname));
