import {
  anyBillCalls,
  BILL_FAMILIES,
  billCalls,
  type Bill,
  type BillFamily,
  type BillPage,
  type BillTotals,
  type Call,
  type WireList,
} from '@biopark/domain/internal';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

const billList =
  <Query extends object>(
    transport: Transport,
    call: Call<Query, { pageInfo: WireList<Bill> } & BillTotals>,
  ) =>
  async (query: Query, options?: CallOptions): Promise<BillPage> => {
    const { pageInfo, ...summary } = await transport.send(call, query, options);
    return { rows: pageInfo.list, total: pageInfo.total, summary };
  };

function familyApi(transport: Transport, family: BillFamily) {
  const calls = billCalls(family);
  const { plain, batch, importer, download, template } = methodsOver(transport);
  return {
    list: billList(transport, calls.list),
    add: plain(calls.add),
    edit: plain(calls.edit),
    /** A company that sees one of the bills is told the `reason`. */
    delete: (ids: string[], { reason, ...options }: CallOptions & { reason?: string } = {}) =>
      transport.send(calls.delete, { ids, reason }, options),
    restore: batch(calls.restore),
    push: batch(calls.push),
    import: importer(calls.import),
    export: download(calls.export),
    template: template(calls.template),
  };
}

export const billsApi = (transport: Transport) => ({
  ...(Object.fromEntries(
    BILL_FAMILIES.map((family) => [family, familyApi(transport, family)]),
  ) as Record<BillFamily, ReturnType<typeof familyApi>>),
  mine: billList(transport, anyBillCalls.mine),
  detail: (id: string, options?: CallOptions) =>
    transport.send(anyBillCalls.detail, { id }, options),
  owing: (companyId: string, options?: CallOptions) =>
    transport.send(anyBillCalls.owing, { companyId }, options),
  markRead: (id: string, options?: CallOptions) =>
    transport.send(anyBillCalls.markRead, { id }, options),
});
