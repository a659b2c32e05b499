import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const screens = () => import('./screens.tsx');

export const supermarketRoutes: RouteEntry[] = [
  {
    path: 'financingApplyHistory',
    title: '融资需求',
    icon: 'Handshake',
    group: '金融服务',
    permission: 'loans.apply',
    inMenu: (user) => !isStaff(user),
    screen: lazyScreen(async () => (await screens()).OwnFinanceDemandsScreen),
  },
  {
    path: 'demand',
    title: '融资对接',
    icon: 'Handshake',
    group: '金融服务',
    permission: 'financeDemands.handle',
    queue: { name: 'financeDemands', search: '?state=waiting' },
    screen: lazyScreen(async () => (await screens()).FinanceDemandQueueScreen),
  },
];
