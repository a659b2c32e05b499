import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

export const reviewRoutes: RouteEntry[] = [
  {
    path: 'SettledStage',
    title: '入驻审核',
    icon: 'Building2',
    group: '审核管理',
    permission: 'settlements.review',
    queue: { name: 'settlements' },
    screen: lazyScreen(async () => (await import('./SettlementScreen.tsx')).SettlementScreen),
  },
  {
    path: 'ServiceProviderStage',
    title: '服务商审核',
    icon: 'BadgeCheck',
    group: '审核管理',
    permission: 'providers.review',
    queue: { name: 'providers' },
    screen: lazyScreen(async () => (await import('./ProviderScreen.tsx')).ProviderScreen),
  },
  {
    path: 'settleApply',
    title: '申请入驻',
    icon: 'Building2',
    group: '我的事务',
    inMenu: (user) => !isStaff(user) && !user.companyInfo,
    screen: lazyScreen(
      async () => (await import('./SettlementApplyScreen.tsx')).SettlementApplyScreen,
    ),
  },
  {
    path: 'providerApply',
    title: '申请成为服务商',
    icon: 'Handshake',
    group: '我的事务',
    inMenu: (user) => !isStaff(user),
    screen: lazyScreen(async () => (await import('./ProviderApplyScreen.tsx')).ProviderApplyScreen),
  },
  {
    path: 'suppliers',
    title: '服务商名录',
    icon: 'Store',
    group: '我的事务',
    inMenu: (user) => !isStaff(user),
    screen: lazyScreen(async () => (await import('./DirectoryScreen.tsx')).DirectoryScreen),
  },
];
