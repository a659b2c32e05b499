import { billingArea } from '../billing/area.ts';
import { companiesApi } from '../companies/companiesApi.ts';
import { contractsArea } from '../contracts/area.ts';
import type { Transport } from '../request/transport.ts';

/** The part of the client that the bill widgets need. */
export const billingApi = (transport: Transport) => ({
  ...billingArea(transport),
  contracts: contractsArea(transport).contracts,
  companies: companiesApi(transport),
});
