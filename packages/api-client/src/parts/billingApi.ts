import { billingArea } from '../areas/money/billing/area.ts';
import { contractsArea } from '../areas/money/contracts/area.ts';
import { companiesApi } from '../areas/people/companies/companiesApi.ts';
import type { Transport } from '../transport/transport.ts';

/** The part of the client that the bill widgets need. */
export const billingApi = (transport: Transport) => ({
  ...billingArea(transport),
  contracts: contractsArea(transport).contracts,
  companies: companiesApi(transport),
});
