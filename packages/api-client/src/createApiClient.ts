import { accountsArea } from './accounts/area.ts';
import { activitiesArea } from './activities/area.ts';
import { appointmentsArea } from './appointments/area.ts';
import { arrearsArea } from './arrears/area.ts';
import { billingArea } from './billing/area.ts';
import { companiesArea } from './companies/area.ts';
import { contractsArea } from './contracts/area.ts';
import { demandsArea } from './demands/area.ts';
import { importsArea } from './imports/area.ts';
import { reviewsArea } from './reviews/area.ts';
import { suggestionsArea } from './suggestions/area.ts';
import { gateArea } from './gate/area.ts';
import { safetyArea } from './safety/area.ts';
import { catalogueArea } from './catalogue/area.ts';
import { meetingsArea } from './meetings/area.ts';
import { productsArea } from './products/area.ts';
import { financingArea } from './financing/area.ts';
import { loanStatisticsArea } from './loanStatistics/area.ts';
import { supermarketArea } from './supermarket/area.ts';
import { roadshowsArea } from './roadshows/area.ts';
import { gradingArea } from './grading/area.ts';
import { contentArea } from './content/area.ts';
import { organisationArea } from './organisation/area.ts';
import { cockpitArea } from './cockpit/area.ts';
import { filesApi } from './files/filesApi.ts';
import type { ApiClientOptions } from './request/options.ts';
import { createTransport, type Transport } from './request/transport.ts';
import { workbenchApi } from './workbench/workbenchApi.ts';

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
