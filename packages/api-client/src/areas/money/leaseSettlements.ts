import { leaseSettlementCalls } from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

export function leaseSettlementsApi(transport: Transport) {
  const wire = methodsFor(transport, leaseSettlementCalls);
  return {
    ...wire,
    /** The 退租结算单. A company gets its own, unless it was undone. */
    pdf: (id: string, options?: CallOptions) => wire.pdf({ id }, options),
  };
}
