import { matchKey } from '@biopark/domain/internal';

/** What a bank's number is compared by. Words such as 无, and a row of zeros, are no number. */
export function numberKey(text: string | null | undefined): string | null {
  const key = matchKey(text ?? '');
  return /[1-9a-z]/.test(key) ? key : null;
}
