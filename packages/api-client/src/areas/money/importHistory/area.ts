import { importHistoryCalls } from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { Transport } from '../../../transport/transport.ts';

export function importsArea(transport: Transport) {
  const { paged, plain } = methodsOver(transport);
  return {
    importHistory: {
      list: paged(importHistoryCalls.list, (record) => record),
      undo: plain(importHistoryCalls.undo),
    },
  };
}
