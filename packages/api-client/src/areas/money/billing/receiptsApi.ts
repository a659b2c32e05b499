import { receiptCalls, type ReceiptPage, type ReceiptQuery } from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

export function receiptsApi(transport: Transport) {
  const { plain, download } = methodsOver(transport);
  return {
    async list(query: ReceiptQuery, options?: CallOptions): Promise<ReceiptPage> {
      const { list, total, ...summary } = await transport.send(receiptCalls.list, query, options);
      return { rows: list, total, summary };
    },
    record: plain(receiptCalls.record),
    reverse: plain(receiptCalls.reverse),
    export: download(receiptCalls.export),
  };
}
