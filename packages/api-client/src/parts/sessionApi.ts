import { accountsApi } from '../accounts/accountsApi.ts';
import { filesApi } from '../files/filesApi.ts';
import type { Transport } from '../request/transport.ts';
import { workbenchApi } from '../workbench/workbenchApi.ts';

/** The part of the client that any signed-in page needs: the account, files, inbox and queues. */
export const sessionApi = (transport: Transport) => ({
  accounts: accountsApi(transport),
  files: filesApi(transport),
  workbench: workbenchApi(transport),
});
