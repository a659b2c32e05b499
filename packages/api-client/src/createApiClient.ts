import { gradingArea } from './areas/financing/grading/area.ts';
import { financingArea } from './areas/financing/loans/area.ts';
import { loanStatisticsArea } from './areas/financing/loanStatistics/area.ts';
import { productsArea } from './areas/financing/products/area.ts';
import { supermarketArea } from './areas/financing/supermarket/area.ts';
import { arrearsArea } from './areas/money/arrears/area.ts';
import { billingArea } from './areas/money/billing/area.ts';
import { contractsArea } from './areas/money/contracts/area.ts';
import { importsArea } from './areas/money/importHistory/area.ts';
import { catalogueArea } from './areas/operations/catalogue/area.ts';
import { gateArea } from './areas/operations/gate/area.ts';
import { meetingsArea } from './areas/operations/meetings/area.ts';
import { safetyArea } from './areas/operations/safety/area.ts';
import { cockpitArea } from './areas/overview/cockpit/area.ts';
import { workbenchApi } from './areas/overview/workbench/workbenchApi.ts';
import { accountsArea } from './areas/people/accounts/area.ts';
import { companiesArea } from './areas/people/companies/area.ts';
import { organisationArea } from './areas/people/organisation/area.ts';
import { reviewsArea } from './areas/people/reviews/area.ts';
import { contentArea } from './areas/publishing/content/area.ts';
import { activitiesArea } from './areas/services/activities/area.ts';
import { appointmentsArea } from './areas/services/appointments/area.ts';
import { demandsArea } from './areas/services/demands/area.ts';
import { roadshowsArea } from './areas/services/roadshows/area.ts';
import { suggestionsArea } from './areas/services/suggestions/area.ts';
import { filesApi } from './patterns/filesApi.ts';
import type { ApiClientOptions } from './transport/options.ts';
import { createTransport, type Transport } from './transport/transport.ts';

/** Every call of the server, typed, over a transport that other parts may share. */
export function wholeApi(transport: Transport) {
  return {
    ...accountsArea(transport),
    ...activitiesArea(transport),
    ...appointmentsArea(transport),
    ...arrearsArea(transport),
    ...billingArea(transport),
    ...companiesArea(transport),
    ...contractsArea(transport),
    ...demandsArea(transport),
    ...importsArea(transport),
    ...reviewsArea(transport),
    ...suggestionsArea(transport),
    ...gateArea(transport),
    ...safetyArea(transport),
    ...catalogueArea(transport),
    ...meetingsArea(transport),
    ...productsArea(transport),
    ...financingArea(transport),
    ...loanStatisticsArea(transport),
    ...supermarketArea(transport),
    ...roadshowsArea(transport),
    ...gradingArea(transport),
    ...contentArea(transport),
    ...organisationArea(transport),
    ...cockpitArea(transport),
    files: filesApi(transport),
    workbench: workbenchApi(transport),
  };
}

export type ApiClient = ReturnType<typeof wholeApi>;

/** Every call of the server, typed. Clients share no state, so a page may have several. */
export const createApiClient = (options: ApiClientOptions): ApiClient =>
  wholeApi(createTransport(options));
