import {
  catalogueItemCalls,
  catalogueOrderCalls,
  catalogueTypeCalls,
  type CatalogueItem,
  type CatalogueMark,
  type Decision,
  type WireCatalogueItem,
} from '@biopark/domain/internal';
import { bookingAuditOf } from '../../patterns/decisions.ts';
import { methodsFor, withRows } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

const itemFrom = (wire: WireCatalogueItem): CatalogueItem => ({
  ...wire,
  available: wire.available === 1,
});

export function catalogueArea(transport: Transport) {
  const { ofServices, ...types } = methodsFor(transport, catalogueTypeCalls);
  const { audit, ...orders } = methodsFor(transport, catalogueOrderCalls);

  function itemsOf(mark: CatalogueMark) {
    const { update, toggle, ...wire } = methodsFor(transport, catalogueItemCalls[mark]);
    return {
      ...wire,
      list: withRows(transport, wire.list, itemFrom),
      shelf: withRows(transport, wire.shelf, itemFrom),
      /** The equipment types, or the services' major categories with their minor ones. */
      types: (options?: CallOptions) =>
        mark === 'device' ? types.list({ tag: 4 }, options) : ofServices(options),
      edit: update,
      setAvailable: (id: string, available: boolean, options?: CallOptions) =>
        toggle({ id, available: available ? 1 : 0 }, options),
      /** An item with open bookings is taken off the shelf instead, and reported as skipped. */
      delete: (ids: string[], options?: CallOptions) => wire.delete({ ids }, options),
    };
  }

  return {
    catalogue: { device: itemsOf('device'), service: itemsOf('service') },
    catalogueTypes: types,
    orders: {
      ...orders,
      decide: (id: string, decision: Decision, options?: CallOptions) =>
        audit(bookingAuditOf(id, decision), options),
    },
  };
}
