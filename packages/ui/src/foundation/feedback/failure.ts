import type { FieldErrors, RefusalDetails } from '@biopark/domain/internal';

// Widgets know no client. They read these optional fields from whatever a callback throws.
interface Failure {
  message?: unknown;
  kind?: unknown;
  fieldErrors?: FieldErrors;
  details?: RefusalDetails;
}

const asFailure = (error: unknown): Failure =>
  typeof error === 'object' && error !== null ? error : {};

export function messageOf(error: unknown): string {
  const { message } = asFailure(error);
  return typeof message === 'string' && message !== '' ? message : '操作失败，请重试';
}

export const kindOf = (error: unknown): unknown => asFailure(error).kind;

export const fieldErrorsOf = (error: unknown): FieldErrors => asFailure(error).fieldErrors ?? {};

export const detailsOf = (error: unknown): RefusalDetails => asFailure(error).details ?? {};
