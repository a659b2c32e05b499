import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const companyRoutes: RouteEntry[] = [
  {
    path: 'companyManage',
    title: '企业名册',
    icon: 'BookUser',
    group: '企业与用户',
    permission: 'companies.view',
    screen: lazyScreen(async () => (await import('./RegisterScreen.tsx')).RegisterScreen),
  },
  {
    path: 'companyManageInformation',
    title: '企业档案',
    icon: 'IdCard',
    group: '企业与用户',
    permission: 'companies.view',
    inMenu: () => false,
    screen: lazyScreen(async () => (await import('./CompanyScreen.tsx')).CompanyScreen),
  },
  {
    path: 'AreaManage',
    title: '楼栋与房间',
    icon: 'DoorOpen',
    group: '企业与用户',
    permission: 'companies.manage',
    screen: lazyScreen(async () => (await import('./RoomScreen.tsx')).RoomScreen),
  },
  {
    path: 'roomMap',
    title: '房态图',
    icon: 'LayoutGrid',
    group: '企业与用户',
    permission: ['companies.manage', 'contracts.manage'],
    screen: lazyScreen(async () => (await import('./RoomMapScreen.tsx')).RoomMapScreen),
  },
  {
    path: 'SupplierManage',
    title: '服务商管理',
    icon: 'Store',
    group: '企业与用户',
    permission: 'providers.review',
    screen: lazyScreen(
      async () => (await import('../reviews/DirectoryScreen.tsx')).DirectoryScreen,
    ),
  },
];
