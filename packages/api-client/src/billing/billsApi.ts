import {
  BILL_FAMILIES,
  billCalls,
  type BillFamily,
  type BillPage,
  type BillQuery,
} from '@biopark/domain';
import { methodsOver } from '../request/methods.ts';
import type { CallOptions } from '../request/options.ts';
import type { Transport } from '../request/transport.ts';

function familyApi(transport: Transport, family: BillFamily) {
  const calls = billCalls(family);
  const { plain, batch, importer, download, template } = methodsOver(transport);
  return {
    async list(query: BillQuery, options?: CallOptions): Promise<BillPage> {
      const { pageInfo, ...summary } = await transport.send(calls.list, query, options);
      return { rows: pageInfo.list, total: pageInfo.total, summary };
    },
    edit: plain(calls.edit),
    delete: batch(calls.delete),
    restore: batch(calls.restore),
    import: importer(calls.import),
    export: download(calls.export),
    template: template(calls.template),
  };
}

export const billsApi = (transport: Transport) =>
  Object.fromEntries(
    BILL_FAMILIES.map((family) => [family, familyApi(transport, family)]),
  ) as Record<BillFamily, ReturnType<typeof familyApi>>;
