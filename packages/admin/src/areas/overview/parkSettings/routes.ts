import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const parkSettingsRoutes: RouteEntry[] = [
  {
    path: 'parkSettings',
    title: '园区设置',
    icon: 'Settings',
    group: '系统',
    permission: 'park.manage',
    screen: lazyScreen(async () => (await import('./ParkSettingsScreen.tsx')).ParkSettingsScreen),
  },
];
