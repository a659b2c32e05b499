import type { Call, WireList } from '@biopark/domain/internal';
import { methodsOver } from './methods.ts';
import type { CallOptions } from './options.ts';
import type { Transport } from './transport.ts';

/** `methodsOver`, with the two shapes that records without wire oddities need. */
export function recordMethodsOver(transport: Transport) {
  const methods = methodsOver(transport);
  return {
    ...methods,
    /** A `{ list, total }` call whose rows need no change. */
    pages: <Query extends object, Row>(call: Call<Query, WireList<Row>>) =>
      methods.paged(call, (row) => row),
    /** A call on one record. */
    byId:
      <Output>(call: Call<{ id: string }, Output>) =>
      (id: string, options?: CallOptions): Promise<Output> =>
        transport.send(call, { id }, options),
  };
}
