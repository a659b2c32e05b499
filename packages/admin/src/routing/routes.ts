import { matchPath } from 'react-router';
import { billingRoutes } from '../billing/routes.ts';
import { reviewRoutes } from '../reviews/routes.ts';
import { workbenchRoutes } from '../workbench/routes.ts';
import type { RouteEntry } from './routeTypes.ts';

export const HOME = 'workbench';

/** The route table. Within a group, the menu follows this order. */
export const routes: readonly RouteEntry[] = [
  ...workbenchRoutes,
  ...reviewRoutes,
  ...billingRoutes,
];

export const routeAt = (pathname: string): RouteEntry | undefined =>
  routes.find(({ path }) => matchPath(`/${path}`, pathname));
