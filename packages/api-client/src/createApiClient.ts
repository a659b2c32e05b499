import {
  activityCalls,
  arrearsCalls,
  closingCalls,
  companyAccountCalls,
  bankLineCalls,
  companyCalls,
  companySheetCalls,
  financeDemandCalls,
  hazardCalls,
  importHistoryCalls,
  loanStatisticsCalls,
  meterCalls,
  monthlyBillingCalls,
  parkListCalls,
  parkSettingsCalls,
  payerAccountCalls,
  placeCalls,
  priceCalls,
  riskCalls,
  roadshowCalls,
  roomSheetCalls,
  safetyCalls,
  setupCalls,
  userSheetCalls,
} from '@biopark/domain/internal';
import { gradingArea } from './areas/financing/grading.ts';
import { loansApi } from './areas/financing/loans.ts';
import { productsArea } from './areas/financing/products.ts';
import { billingArea } from './areas/money/billing.ts';
import { contractsArea } from './areas/money/contracts.ts';
import { leaseSettlementsApi } from './areas/money/leaseSettlements.ts';
import { noticesArea } from './areas/money/notices.ts';
import { catalogueArea } from './areas/operations/catalogue.ts';
import { gateArea } from './areas/operations/gate.ts';
import { meetingsArea } from './areas/operations/meetings.ts';
import { cockpitApi } from './areas/overview/cockpit.ts';
import { organisationArea } from './areas/people/organisation.ts';
import { reviewsArea } from './areas/people/reviews.ts';
import { usersArea } from './areas/people/users.ts';
import { contentArea } from './areas/publishing/content.ts';
import { appointmentsArea } from './areas/services/appointments.ts';
import { demandsApi } from './areas/services/demands.ts';
import { suggestionsApi } from './areas/services/suggestions.ts';
import { sessionApi } from './parts/sessionApi.ts';
import { methodsFor } from './patterns/methodsFor.ts';
import type { ApiClientOptions } from './transport/options.ts';
import { createTransport, type Transport } from './transport/transport.ts';

/** Every call of the server, typed, over a transport that other parts may share. */
export function wholeApi(transport: Transport) {
  return {
    ...sessionApi(transport),
    ...usersArea(transport),
    ...reviewsArea(transport),
    ...organisationArea(transport),
    ...billingArea(transport),
    ...contractsArea(transport),
    ...appointmentsArea(transport),
    ...gateArea(transport),
    ...catalogueArea(transport),
    ...meetingsArea(transport),
    ...productsArea(transport),
    ...noticesArea(transport),
    ...gradingArea(transport),
    ...contentArea(transport),
    demands: demandsApi(transport),
    suggestions: suggestionsApi(transport),
    loans: loansApi(transport),
    setup: methodsFor(transport, setupCalls),
    cockpit: cockpitApi(transport),
    companies: methodsFor(transport, companyCalls),
    places: methodsFor(transport, placeCalls),
    parkLists: methodsFor(transport, parkListCalls),
    arrears: methodsFor(transport, arrearsCalls),
    leaseSettlements: leaseSettlementsApi(transport),
    closing: methodsFor(transport, closingCalls),
    prices: methodsFor(transport, priceCalls),
    meters: methodsFor(transport, meterCalls),
    companyAccounts: methodsFor(transport, companyAccountCalls),
    monthlyBilling: methodsFor(transport, monthlyBillingCalls),
    roomSheets: methodsFor(transport, roomSheetCalls),
    companySheets: methodsFor(transport, companySheetCalls),
    userSheets: methodsFor(transport, userSheetCalls),
    bankLines: methodsFor(transport, bankLineCalls),
    payerAccounts: methodsFor(transport, payerAccountCalls),
    importHistory: methodsFor(transport, importHistoryCalls),
    activities: methodsFor(transport, activityCalls),
    roadshows: methodsFor(transport, roadshowCalls),
    inspections: methodsFor(transport, safetyCalls),
    hazards: methodsFor(transport, hazardCalls),
    loanStatistics: methodsFor(transport, loanStatisticsCalls),
    financeDemands: methodsFor(transport, financeDemandCalls),
    risk: methodsFor(transport, riskCalls),
    parkSettings: methodsFor(transport, parkSettingsCalls),
  };
}

export type ApiClient = ReturnType<typeof wholeApi>;

/** Every call of the server, typed. Clients share no state, so a page may have several. */
export const createApiClient = (options: ApiClientOptions): ApiClient =>
  wholeApi(createTransport(options));
