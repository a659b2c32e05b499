import { preferenceCalls, workbenchCalls } from '@biopark/domain/internal';
import { accountsApi } from '../areas/people/accounts.ts';
import { filesApi } from '../patterns/filesApi.ts';
import { methodsFor } from '../patterns/methodsFor.ts';
import type { Transport } from '../transport/transport.ts';

/** The part of the client that any signed-in page needs: the account, files, inbox and queues. */
export const sessionApi = (transport: Transport) => ({
  accounts: accountsApi(transport),
  files: filesApi(transport),
  workbench: methodsFor(transport, workbenchCalls),
  preferences: methodsFor(transport, preferenceCalls),
});
