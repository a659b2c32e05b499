import { myMoneyCalls, noticeCalls } from '@biopark/domain/internal';
import { methodsFor } from '../../patterns/methodsFor.ts';
import type { CallOptions } from '../../transport/options.ts';
import type { Transport } from '../../transport/transport.ts';

export function noticesArea(transport: Transport) {
  const notices = methodsFor(transport, noticeCalls);
  return {
    paymentNotices: {
      ...notices,
      /** A tenant may fetch its own company's. */
      pdf: (id: string, options?: CallOptions) => notices.pdf({ id }, options),
    },
    myMoney: methodsFor(transport, myMoneyCalls),
  };
}
