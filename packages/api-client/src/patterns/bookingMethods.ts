import type { BookingAudit, Call, Decision } from '@biopark/domain/internal';
import type { CallOptions } from '../transport/options.ts';
import type { Transport } from '../transport/transport.ts';

interface BookingCalls<Detail> {
  detail: Call<{ id: string }, Detail>;
  audit: Call<BookingAudit, null>;
  cancel: Call<{ id: string }, null>;
}

/** What orders and meeting rooms' reservations share. */
export const bookingMethods = <Detail>(transport: Transport, calls: BookingCalls<Detail>) => ({
  detail: (id: string, options?: CallOptions) => transport.send(calls.detail, { id }, options),
  decide(id: string, decision: Decision, options?: CallOptions) {
    const audit: BookingAudit =
      decision.state === 1 ? { id, status: 1 } : { id, status: 2, reason: decision.reason };
    return transport.send(calls.audit, audit, options);
  },
  cancel: (id: string, options?: CallOptions) => transport.send(calls.cancel, { id }, options),
});
