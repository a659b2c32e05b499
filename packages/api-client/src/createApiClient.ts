import { accountsApi } from './accounts/accountsApi.ts';
import { billsApi } from './billing/billsApi.ts';
import { companiesApi } from './companies/companiesApi.ts';
import { filesApi } from './files/filesApi.ts';
import type { ApiClientOptions } from './request/options.ts';
import { createTransport } from './request/transport.ts';
import { settlementsApi } from './reviews/settlementsApi.ts';
import { workbenchApi } from './workbench/workbenchApi.ts';

/** Every call of the server, typed. Clients share no state, so a page may have several. */
export function createApiClient(options: ApiClientOptions) {
  const transport = createTransport(options);
  return {
    accounts: accountsApi(transport),
    bills: billsApi(transport),
    companies: companiesApi(transport),
    files: filesApi(transport),
    settlements: settlementsApi(transport),
    workbench: workbenchApi(transport),
  };
}

export type ApiClient = ReturnType<typeof createApiClient>;
