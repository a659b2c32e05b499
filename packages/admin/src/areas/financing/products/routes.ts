import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

const screens = () => import('./screens.tsx');

export const productRoutes: RouteEntry[] = [
  {
    path: 'Financial',
    title: '金融超市',
    icon: 'Store',
    group: '金融服务',
    inMenu: ({ permissions }) =>
      permissions.includes('loans.apply') || permissions.includes('financeDemands.handle'),
    screen: lazyScreen(async () => (await screens()).CatalogueScreen),
  },
  {
    path: 'FinancialDetails/:id',
    title: '产品详情',
    icon: 'Store',
    group: '金融服务',
    screen: lazyScreen(async () => (await screens()).ProductScreen),
  },
  {
    path: 'financing',
    title: '产品与银行',
    icon: 'Landmark',
    group: '金融服务',
    permission: 'products.manage',
    screen: lazyScreen(async () => (await import('./MaintenanceScreen.tsx')).MaintenanceScreen),
  },
];
