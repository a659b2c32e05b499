import { productCalls as calls } from '@biopark/domain';
import type { CallOptions } from '../request/options.ts';
import type { Transport } from '../request/transport.ts';

export const productsArea = (transport: Transport) => ({
  products: {
    list: (options?: CallOptions) => transport.send(calls.list, {}, options),
    publicList: (options?: CallOptions) => transport.send(calls.publicList, {}, options),
  },
});
