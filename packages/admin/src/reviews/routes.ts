import { Building2 } from 'lucide-react';
import { lazyScreen } from '../routing/lazyScreen.ts';
import type { RouteEntry } from '../routing/routeTypes.ts';

export const reviewRoutes: RouteEntry[] = [
  {
    path: 'SettledStage',
    title: '入驻审核',
    description: '通过后将建立企业档案、分配房间，申请人成为企业超级管理员',
    icon: Building2,
    group: '审核管理',
    permission: 'settlements.review',
    queue: { name: 'settlements' },
    screen: lazyScreen(async () => (await import('./SettlementScreen.tsx')).SettlementScreen),
  },
];
