import type { RouteEntry } from '../routing/routeTypes.ts';

export const financingRoutes: RouteEntry[] = [];
