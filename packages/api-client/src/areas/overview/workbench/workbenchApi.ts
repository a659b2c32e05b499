import { workbenchCalls } from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function workbenchApi(transport: Transport) {
  const { bare, batch, paged, plain } = methodsOver(transport);
  return {
    search: plain(workbenchCalls.search),
    pendingCounts: bare(workbenchCalls.pendingCounts),
    applications: paged(workbenchCalls.applications, (row) => row),
    messages: paged(workbenchCalls.messages, (row) => row),
    markRead: batch(workbenchCalls.markRead),
    markAllRead: bare(workbenchCalls.markAllRead),
    log: paged(workbenchCalls.log, (row) => row),
  };
}
