import { arrearsCalls, type ArrearsPage, type ArrearsQuery } from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export function arrearsArea(transport: Transport) {
  const { plain, download } = methodsOver(transport);
  return {
    arrears: {
      async list(query: ArrearsQuery, options?: CallOptions): Promise<ArrearsPage> {
        const { list, ...counts } = await transport.send(arrearsCalls.list, query, options);
        return { rows: list, ...counts };
      },
      export: download(arrearsCalls.export),
      remind: plain(arrearsCalls.remind),
      note: plain(arrearsCalls.note),
      collection: plain(arrearsCalls.collection),
      exportCollection: download(arrearsCalls.exportCollection),
      statement: plain(arrearsCalls.statement),
      exportStatement: download(arrearsCalls.exportStatement),
    },
  };
}
