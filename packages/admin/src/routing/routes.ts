import type { CurrentUser } from '@biopark/domain';
import { matchPath } from 'react-router';
import { accountRoutes } from '../accounts/routes.ts';
import { activityRoutes } from '../activities/routes.ts';
import { appointmentRoutes } from '../appointments/routes.ts';
import { arrearsRoutes } from '../arrears/routes.ts';
import { billingRoutes } from '../billing/routes.ts';
import { companyRoutes } from '../companies/routes.ts';
import { contractRoutes } from '../contracts/routes.ts';
import { demandRoutes } from '../demands/routes.ts';
import { importRoutes } from '../imports/routes.ts';
import { reviewRoutes } from '../reviews/routes.ts';
import { suggestionRoutes } from '../suggestions/routes.ts';
import { workbenchRoutes } from '../workbench/routes.ts';
import { gateRoutes } from '../gate/routes.ts';
import { safetyRoutes } from '../safety/routes.ts';
import { catalogueRoutes } from '../catalogue/routes.ts';
import { meetingRoutes } from '../meetings/routes.ts';
import { productRoutes } from '../products/routes.ts';
import { financingRoutes } from '../financing/routes.ts';
import { loanStatisticsRoutes } from '../loanStatistics/routes.ts';
import { supermarketRoutes } from '../supermarket/routes.ts';
import { roadshowRoutes } from '../roadshows/routes.ts';
import { gradingRoutes } from '../grading/routes.ts';
import { contentRoutes } from '../content/routes.ts';
import { organisationRoutes } from '../organisation/routes.ts';
import { cockpitRoutes } from '../cockpit/routes.ts';
import { isShut, mayOpen, type RouteEntry } from './routeTypes.ts';

export const HOME = 'workbench';

/** The route table. Within a group, the menu follows this order. */
export const routes: readonly RouteEntry[] = [
  ...workbenchRoutes,
  ...reviewRoutes,
  ...companyRoutes,
  ...accountRoutes,
  ...billingRoutes,
  ...contractRoutes,
  ...arrearsRoutes,
  ...importRoutes,
  ...appointmentRoutes,
  ...activityRoutes,
  ...demandRoutes,
  ...gateRoutes,
  ...safetyRoutes,
  ...catalogueRoutes,
  ...meetingRoutes,
  ...productRoutes,
  ...financingRoutes,
  ...loanStatisticsRoutes,
  ...supermarketRoutes,
  ...roadshowRoutes,
  ...gradingRoutes,
  ...contentRoutes,
  ...organisationRoutes,
  ...cockpitRoutes,
  ...suggestionRoutes,
];

const names = routes.flatMap((route) =>
  [route.path, ...(route.aliases ?? [])].map((name) => ({ name: `/${name}`.toLowerCase(), route })),
);

/** Whatever the letters' case. Only names with a parameter pay for compiling a pattern. */
export function routeAt(pathname: string): RouteEntry | undefined {
  const wanted = pathname.toLowerCase().replace(/\/+$/, '');
  return names.find(({ name }) => (name.includes(':') ? matchPath(name, wanted) : name === wanted))
    ?.route;
}

/** The routes that the user's menu offers. */
export const menuRoutesFor = (user: CurrentUser): RouteEntry[] =>
  routes.filter(
    (route) =>
      mayOpen(user, route) &&
      !isShut(user, route) &&
      (route.inMenu?.(user) ?? !route.path.includes(':')),
  );
