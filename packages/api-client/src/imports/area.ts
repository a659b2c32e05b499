import { importHistoryCalls } from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { Transport } from '../request/transport.ts';

export function importsArea(transport: Transport) {
  const { paged, plain } = methodsOver(transport);
  return {
    importHistory: {
      list: paged(importHistoryCalls.list, (record) => record),
      undo: plain(importHistoryCalls.undo),
    },
  };
}
