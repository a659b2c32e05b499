import { lazyScreen } from '../../../app/routing/lazyScreen.ts';
import type { RouteEntry } from '../../../app/routing/routeTypes.ts';

export const setupRoutes: RouteEntry[] = [
  {
    path: 'setupGuide',
    title: '开园向导',
    icon: 'ListChecks',
    group: '系统',
    permission: 'park.manage',
    screen: lazyScreen(async () => (await import('./Setup.tsx')).SetupScreen),
  },
];
