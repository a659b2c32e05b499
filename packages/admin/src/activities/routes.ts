import type { RouteEntry } from '../routing/routeTypes.ts';

export const activityRoutes: RouteEntry[] = [];
