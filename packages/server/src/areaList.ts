import { gradingArea } from './areas/financing/grading/area.ts';
import { financingArea } from './areas/financing/loans/area.ts';
import { loanStatisticsArea } from './areas/financing/loanStatistics/area.ts';
import { productsArea } from './areas/financing/products/area.ts';
import { supermarketArea } from './areas/financing/supermarket/area.ts';
import { companyAccountArea } from './areas/money/account/area.ts';
import { arrearsArea } from './areas/money/arrears/area.ts';
import { bankArea } from './areas/money/bank/area.ts';
import { billingArea } from './areas/money/billing/area.ts';
import { closingArea } from './areas/money/closing/area.ts';
import { chargesArea } from './areas/money/charges/area.ts';
import { contractsArea } from './areas/money/contracts/area.ts';
import { importsArea } from './areas/money/importHistory/area.ts';
import { leaseSettlementsArea } from './areas/money/leaseSettlements/area.ts';
import { monthlyBillingArea } from './areas/money/monthly/area.ts';
import { noticesArea } from './areas/money/notices/area.ts';
import { catalogueArea } from './areas/operations/catalogue/area.ts';
import { gateArea } from './areas/operations/gate/area.ts';
import { meetingsArea } from './areas/operations/meetings/area.ts';
import { safetyArea } from './areas/operations/safety/area.ts';
import { cockpitArea } from './areas/overview/cockpit/area.ts';
import { parkListsArea } from './areas/overview/parkLists/area.ts';
import { parkSettingsArea } from './areas/overview/parkSettings/area.ts';
import { setupArea } from './areas/overview/setup/area.ts';
import { workbenchArea } from './areas/overview/workbench/area.ts';
import { accountsArea } from './areas/people/accounts/area.ts';
import { companiesArea } from './areas/people/companies/area.ts';
import { organisationArea } from './areas/people/organisation/area.ts';
import { reviewsArea } from './areas/people/reviews/area.ts';
import { peopleSheetsArea } from './areas/people/sheets/area.ts';
import { contentArea } from './areas/publishing/content/area.ts';
import { activitiesArea } from './areas/services/activities/area.ts';
import { appointmentsArea } from './areas/services/appointments/area.ts';
import { demandsArea } from './areas/services/demands/area.ts';
import { roadshowsArea } from './areas/services/roadshows/area.ts';
import { suggestionsArea } from './areas/services/suggestions/area.ts';
import type { Area } from './platform/backend/area.ts';
import { backendOf, type Backend } from './platform/backend/backend.ts';
import type { Services } from './platform/backend/services.ts';
import type { Store } from './platform/db/store.ts';
import { filesArea } from './platform/files/area.ts';

/** Reactions and lists of consequences follow this order. */
export const areas: readonly Area[] = [
  accountsArea,
  companiesArea,
  peopleSheetsArea,
  reviewsArea,
  billingArea,
  contractsArea,
  leaseSettlementsArea,
  chargesArea,
  arrearsArea,
  closingArea,
  companyAccountArea,
  bankArea,
  importsArea,
  noticesArea,
  monthlyBillingArea,
  appointmentsArea,
  demandsArea,
  activitiesArea,
  suggestionsArea,
  gateArea,
  safetyArea,
  catalogueArea,
  meetingsArea,
  productsArea,
  financingArea,
  loanStatisticsArea,
  supermarketArea,
  roadshowsArea,
  gradingArea,
  contentArea,
  organisationArea,
  cockpitArea,
  parkListsArea,
  workbenchArea,
  parkSettingsArea,
  setupArea,
  filesArea,
];

export const handlers = areas.flatMap((area) => area.handlers);

export const createBackend = (store: Store, services: Services): Backend =>
  backendOf(areas, store, services);
