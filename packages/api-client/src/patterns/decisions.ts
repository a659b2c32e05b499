import type { BookingAudit, Decision } from '@biopark/domain/internal';

/** A decision as the calls that name it `auditState` take it. */
export const outcomeOf = (id: string, decision: Decision) => ({
  id,
  auditState: decision.state,
  auditOpinion: decision.state === -1 ? decision.reason : undefined,
});

/** A decision on an order or a meeting room's reservation. */
export const bookingAuditOf = (id: string, decision: Decision): BookingAudit =>
  decision.state === 1 ? { id, status: 1 } : { id, status: 2, reason: decision.reason };
