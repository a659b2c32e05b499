import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import { isStaff, type RouteEntry } from '../../../app/routing/routeTypes.ts';

const screens = () => import('./screens.tsx');

export const cockpitRoutes: RouteEntry[] = [
  {
    path: 'cockpit',
    title: '驾驶舱',
    icon: 'Gauge',
    permission: ['cockpit.view', 'bills.manage'],
    screen: lazyScreen(async () => (await screens()).CockpitScreen),
  },
  {
    path: 'riskWarning',
    title: '风险预警',
    icon: 'Bell',
    permission: 'cockpit.view',
    queue: { name: 'riskAlerts', search: '?state=open' },
    screen: lazyScreen(async () => (await screens()).RiskScreen),
  },
  {
    path: 'enterpriseWorkbench',
    title: '企业总览',
    icon: 'Store',
    permission: 'demands.raise',
    inMenu: (user) => !isStaff(user),
    screen: lazyScreen(async () => (await screens()).CompanyBoardScreen),
  },
];
