import { lazyScreen } from '../routing/lazyScreen.ts';
import type { PublicRoute, RouteEntry } from '../routing/routeTypes.ts';

const LoginScreen = lazyScreen(async () => (await import('./LoginScreen.tsx')).LoginScreen);

export const entranceRoutes: PublicRoute[] = [
  { path: 'login', screen: LoginScreen },
  { path: 'loginManage', screen: LoginScreen },
];

export const accountRoutes: RouteEntry[] = [];
