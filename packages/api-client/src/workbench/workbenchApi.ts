import { workbenchCalls } from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { Transport } from '../request/transport.ts';

export const workbenchApi = (transport: Transport) => ({
  pendingCounts: methodsOver(transport).bare(workbenchCalls.pendingCounts),
});
