import type { Decision } from '@biopark/domain/internal';

/** A decision as the calls that name it `isCheck` take it. */
export const checkOf = (id: string, decision: Decision) => ({
  id,
  isCheck: decision.state,
  rejectionReasons: decision.state === -1 ? decision.reason : undefined,
});
