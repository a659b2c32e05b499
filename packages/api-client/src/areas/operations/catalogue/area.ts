import {
  catalogueItemCalls,
  catalogueOrderCalls as orderCalls,
  catalogueTypeCalls as typeCalls,
  type CatalogueItem,
  type CatalogueMark,
  type CatalogueOrder,
  type OrderCountPage,
  type OrderCountQuery,
  type WireCatalogueItem,
} from '@biopark/domain/internal';
import { bookingMethods } from '../../../patterns/bookingMethods.ts';
import { methodsOver } from '../../../transport/methods.ts';
import type { CallOptions } from '../../../transport/options.ts';
import type { Transport } from '../../../transport/transport.ts';

const itemFrom = (wire: WireCatalogueItem): CatalogueItem => ({
  ...wire,
  available: wire.available === 1,
});
const orderFrom = (wire: CatalogueOrder) => wire;

export function catalogueArea(transport: Transport) {
  const { plain, paged, batch, importer, download, template } = methodsOver(transport);

  function itemsOf(mark: CatalogueMark) {
    const calls = catalogueItemCalls[mark];
    return {
      list: paged(calls.list, itemFrom),
      shelf: paged(calls.shelf, itemFrom),
      /** The equipment types, or the services' major categories with their minor ones. */
      types: (options?: CallOptions) =>
        mark === 'device'
          ? transport.send(typeCalls.list, { tag: 4 }, options)
          : transport.send(typeCalls.ofServices, {}, options),
      add: plain(calls.add),
      edit: plain(calls.update),
      setAvailable: (id: string, available: boolean, options?: CallOptions) =>
        transport.send(calls.toggle, { id, available: available ? 1 : 0 }, options),
      /** An item with open bookings is taken off the shelf instead, and reported as skipped. */
      delete: (ids: string[], options?: CallOptions) =>
        transport.send(calls.delete, { ids }, options),
      restore: batch(calls.restore),
      import: importer(calls.import),
      export: download(calls.export),
      template: template(calls.template),
      order: plain(calls.order),
    };
  }

  return {
    catalogue: { device: itemsOf('device'), service: itemsOf('service') },
    catalogueTypes: {
      list: plain(typeCalls.list),
      add: plain(typeCalls.add),
      rename: plain(typeCalls.rename),
      delete: (id: string, options?: CallOptions) =>
        transport.send(typeCalls.delete, { id }, options),
    },
    orders: {
      ...bookingMethods(transport, orderCalls),
      list: paged(orderCalls.list, orderFrom),
      own: paged(orderCalls.own, orderFrom),
      taken: plain(orderCalls.taken),
      async counts(query: OrderCountQuery, options?: CallOptions): Promise<OrderCountPage> {
        const { list, ...rest } = await transport.send(orderCalls.counts, query, options);
        return { rows: list, ...rest };
      },
      exportCounts: download(orderCalls.exportCounts),
    },
  };
}
