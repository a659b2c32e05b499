import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const noticeRoutes: RouteEntry[] = [
  {
    path: 'notices',
    title: '缴费通知',
    icon: 'ScrollText',
    group: '出账与结账',
    permission: 'bills.manage',
    screen: lazyScreen(async () => (await import('./PaymentNoticeScreen.tsx')).PaymentNoticeScreen),
  },
];
