import { LayoutDashboard } from 'lucide-react';
import { lazyScreen } from '../routing/lazyScreen.ts';
import type { RouteEntry } from '../routing/routeTypes.ts';

export const workbenchRoutes: RouteEntry[] = [
  {
    path: 'workbench',
    title: '工作台',
    icon: LayoutDashboard,
    screen: lazyScreen(async () => (await import('./WorkbenchScreen.tsx')).WorkbenchScreen),
  },
];
