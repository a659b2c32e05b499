import { attemptKey, type Attempt } from '@biopark/domain/internal';
import { randomToken } from '../envelope/envelope.ts';
import { ApiError, type ApiErrorKind } from './ApiError.ts';

const FATE_UNKNOWN: readonly ApiErrorKind[] = [
  'network',
  'timeout',
  'aborted',
  'server',
  'unavailable',
  'unknown',
];
/** Bounds the memory of a program that keeps writing through an outage. */
const MOST_UNSETTLED = 1000;

/**
 * Makes the function that sends a write under its key. A write whose answer was lost keeps its
 * attempt, and the key says whether other writes came between: only the server can tell whether
 * one of them undid it.
 */
export function createAttempts() {
  const unsettled = new Map<string, Attempt>();

  return async (
    write: string,
    ownKey: string | undefined,
    send: (key: string) => Promise<unknown>,
  ) => {
    for (const [other, attempt] of unsettled) if (other !== write) attempt.writesSince++;
    if (ownKey) return send(ownKey);

    const attempt = unsettled.get(write) ?? { id: randomToken(), writesSince: 0 };
    try {
      const result = await send(attemptKey(attempt));
      unsettled.delete(write);
      return result;
    } catch (error) {
      const kind = error instanceof ApiError ? error.kind : 'unknown';
      // Any other refusal of a retry, such as an expired session, leaves the first fate unknown.
      if (kind === 'conflict') unsettled.delete(write);
      if (FATE_UNKNOWN.includes(kind)) unsettled.set(write, attempt);
      const [oldest = ''] = unsettled.keys();
      if (unsettled.size > MOST_UNSETTLED) unsettled.delete(oldest);
      throw error;
    }
  };
}
