import { accountsApi } from './accounts/accountsApi.ts';
import { billingArea } from './billing/area.ts';
import { companiesApi } from './companies/companiesApi.ts';
import { publishedContentApi } from './content/siteApi.ts';
import { contractsArea } from './contracts/area.ts';
import { filesApi } from './files/filesApi.ts';
import type { Transport } from './request/transport.ts';
import { publicFinanceApi } from './roadshows/publicFinanceApi.ts';
import { workbenchApi } from './workbench/workbenchApi.ts';

/** The part of the client that any signed-in page needs: the account, files, inbox and queues. */
export const sessionApi = (transport: Transport) => ({
  accounts: accountsApi(transport),
  files: filesApi(transport),
  workbench: workbenchApi(transport),
});

/** The part of the client that the public site needs. None of it takes a session. */
export const siteApi = (transport: Transport) => ({
  parkInfo: accountsApi(transport).parkInfo,
  site: publishedContentApi(transport),
  finance: publicFinanceApi(transport),
});

/** The part of the client that the bill widgets need. */
export const billingApi = (transport: Transport) => ({
  ...billingArea(transport),
  contracts: contractsArea(transport).contracts,
  companies: companiesApi(transport),
});
