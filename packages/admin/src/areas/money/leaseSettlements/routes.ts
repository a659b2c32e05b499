import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const leaseSettlementRoutes: RouteEntry[] = [
  {
    path: 'leaseSettlements',
    title: '退租结算',
    icon: 'KeyRound',
    group: '合同与收款',
    permission: 'contracts.manage',
    queue: { name: 'leaseSettlements' },
    screen: lazyScreen(
      async () => (await import('./LeaseSettlementScreen.tsx')).LeaseSettlementScreen,
    ),
  },
];
