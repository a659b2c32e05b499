import {
  anyBillCalls,
  BILL_FAMILIES,
  billCalls,
  receiptCalls,
  type Bill,
  type BillFamily,
  type BillPage,
  type BillTotals,
  type ReceiptPage,
  type ReceiptQuery,
  type WireList,
} from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import { adapted, pageOf } from '../../transport/answerShape.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

const billList = <Query>(
  transport: Transport,
  list: (
    query: Query,
    options?: CallOptions,
  ) => Promise<{ pageInfo: WireList<Bill>; sortable?: string[] } & BillTotals>,
) =>
  adapted(transport, list, ({ pageInfo, sortable, ...summary }): BillPage => ({
    ...pageOf(pageInfo.list, pageInfo.total),
    sortable,
    summary,
  }));

function familyApi(transport: Transport, family: BillFamily) {
  const wire = methodsFor(transport, billCalls(family));
  return {
    ...wire,
    list: billList(transport, wire.list),
    /** A company that sees one of the bills is told the `reason`. */
    delete: (ids: string[], { reason, ...options }: CallOptions & { reason?: string } = {}) =>
      wire.delete({ ids, reason }, options),
  };
}

export function billingArea(transport: Transport) {
  const bills = methodsFor(transport, anyBillCalls);
  const receipts = methodsFor(transport, receiptCalls);
  const families = BILL_FAMILIES.map((family) => [family, familyApi(transport, family)]);
  return {
    bills: {
      ...(Object.fromEntries(families) as Record<BillFamily, ReturnType<typeof familyApi>>),
      ...bills,
      mine: billList(transport, bills.mine),
      owing: (companyId: string, options?: CallOptions) => bills.owing({ companyId }, options),
    },
    receipts: {
      ...receipts,
      /** The 收据, or for a refund the 退款单. A company gets its own, unless it was reversed. */
      pdf: (id: string, options?: CallOptions) => receipts.pdf({ id }, options),
      async list(query: ReceiptQuery, options?: CallOptions): Promise<ReceiptPage> {
        const { rows, total, sortable, ...summary } = await receipts.list(query, options);
        return { rows, total, sortable, summary };
      },
    },
  };
}
