import type { ParkModule } from '@biopark/domain/internal';
import { routeTableOf } from './app/routing/routeTable.ts';
import type { RouteEntry } from './app/routing/routeTypes.ts';
import { gradingRoutes } from './areas/financing/grading/routes.ts';
import { financingRoutes } from './areas/financing/loans/routes.ts';
import { loanStatisticsRoutes } from './areas/financing/loanStatistics/routes.ts';
import { productRoutes } from './areas/financing/products/routes.ts';
import { supermarketRoutes } from './areas/financing/supermarket/routes.ts';
import { companyAccountRoutes } from './areas/money/account/routes.ts';
import { arrearsRoutes } from './areas/money/arrears/routes.ts';
import { bankLineRoutes } from './areas/money/bank/routes.ts';
import { billingRoutes } from './areas/money/billing/routes.ts';
import { meterRoute, priceRoute } from './areas/money/charges/routes.ts';
import { closingRoutes } from './areas/money/closing/routes.ts';
import { contractRoutes } from './areas/money/contracts/routes.ts';
import { noticeRoutes } from './areas/money/notices/routes.ts';
import { importRoutes } from './areas/money/importHistory/routes.ts';
import { leaseSettlementRoutes } from './areas/money/leaseSettlements/routes.ts';
import { monthlyBillingRoutes } from './areas/money/monthly/routes.ts';
import { catalogueRoutes } from './areas/operations/catalogue/routes.ts';
import { gateRoutes } from './areas/operations/gate/routes.ts';
import { meetingRoutes } from './areas/operations/meetings/routes.ts';
import { safetyRoutes } from './areas/operations/safety/routes.ts';
import { cockpitRoutes } from './areas/overview/cockpit/routes.ts';
import { parkListRoutes } from './areas/overview/parkLists/routes.ts';
import { parkSettingsRoutes } from './areas/overview/parkSettings/routes.ts';
import { setupRoutes } from './areas/overview/setup/routes.ts';
import { workbenchRoutes } from './areas/overview/workbench/routes.ts';
import { accountRoutes } from './areas/people/accounts/routes.ts';
import { companyRoutes } from './areas/people/companies/routes.ts';
import { organisationRoutes } from './areas/people/organisation/routes.ts';
import { reviewRoutes } from './areas/people/reviews/routes.ts';
import { contentRoutes } from './areas/publishing/content/routes.ts';
import { activityRoutes } from './areas/services/activities/routes.ts';
import { appointmentRoutes } from './areas/services/appointments/routes.ts';
import { demandRoutes } from './areas/services/demands/routes.ts';
import { roadshowRoutes } from './areas/services/roadshows/routes.ts';
import { suggestionRoutes } from './areas/services/suggestions/routes.ts';
import { routeAliases } from './routeAliases.ts';

const ofModule = (module: ParkModule, some: RouteEntry[]) =>
  some.map((route) => ({ ...route, module }));

/** The route table. Within a group, the menu follows this order. */
export const routes: readonly RouteEntry[] = [
  ...workbenchRoutes,
  ...setupRoutes,
  ...reviewRoutes,
  ...companyRoutes,
  ...accountRoutes,
  ...billingRoutes,
  ...monthlyBillingRoutes,
  ...contractRoutes,
  ...leaseSettlementRoutes,
  ...companyAccountRoutes,
  ...arrearsRoutes,
  meterRoute,
  ...noticeRoutes,
  ...bankLineRoutes,
  ...closingRoutes,
  priceRoute,
  ...ofModule('appointments', appointmentRoutes),
  ...ofModule('activities', activityRoutes),
  ...ofModule('demands', demandRoutes),
  ...ofModule('gate', gateRoutes),
  ...ofModule('safety', safetyRoutes),
  ...ofModule('catalogue', catalogueRoutes),
  ...ofModule('meetings', meetingRoutes),
  ...ofModule('loans', productRoutes),
  ...ofModule('loans', financingRoutes),
  ...ofModule('loans', loanStatisticsRoutes),
  ...ofModule('loans', supermarketRoutes),
  ...ofModule('roadshows', roadshowRoutes),
  ...ofModule('grading', gradingRoutes),
  ...contentRoutes,
  ...organisationRoutes,
  ...parkSettingsRoutes,
  ...parkListRoutes,
  ...cockpitRoutes,
  ...ofModule('suggestions', suggestionRoutes),
  ...importRoutes,
];

export const routeTable = routeTableOf(routes, routeAliases);
