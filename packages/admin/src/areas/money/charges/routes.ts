import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

const shared = { group: '出账与结账', permission: 'bills.manage' } as const;

export const meterRoute: RouteEntry = {
  ...shared,
  path: 'meters',
  title: '抄表',
  icon: 'Gauge',
  screen: lazyScreen(async () => (await import('./MeterScreen.tsx')).MeterScreen),
};

export const priceRoute: RouteEntry = {
  ...shared,
  path: 'prices',
  title: '收费标准',
  icon: 'Tags',
  screen: lazyScreen(async () => (await import('./PriceScreen.tsx')).PriceScreen),
};
