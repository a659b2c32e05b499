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
import { filesApi } from './files/filesApi.ts';
import type { ApiClientOptions } from './request/options.ts';
import { createTransport } from './request/transport.ts';
import { workbenchApi } from './workbench/workbenchApi.ts';

/** Every call of the server, typed. Clients share no state, so a page may have several. */
export function createApiClient(options: ApiClientOptions) {
  const transport = createTransport(options);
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
    files: filesApi(transport),
    workbench: workbenchApi(transport),
  };
}

export type ApiClient = ReturnType<typeof createApiClient>;
