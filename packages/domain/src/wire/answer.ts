/** Why the server refused. A refusal travels as HTTP 200, except `unauthenticated`. */
export const refusalCodes = {
  invalid: 400,
  unauthenticated: 401,
  forbidden: 403,
  notFound: 404,
  conflict: 409,
  tooMany: 429,
} as const;

export type RefusalKind = keyof typeof refusalCodes;

/** A message for each faulty input field, by the field's path. */
export type FieldErrors = Record<string, string>;

/** The `data` of a refusal. */
export interface RefusalDetails {
  fieldErrors?: FieldErrors;
  /** An edit read an older version than this one. */
  storedVersion?: number;
  /** The next sign-in needs a captcha. */
  captchaRequired?: boolean;
  /** Nothing else is allowed until the password is changed. */
  passwordChangeRequired?: boolean;
  /** The envelope was stale or sealed for another key: fetch key and time, then send again. */
  resync?: boolean;
}

export interface Answer<Data = unknown> {
  rsCode: number | string;
  rsCause: string;
  data: Data;
}

export const isSuccessCode = (code: unknown): boolean =>
  code === 0 || code === '0' || code === 200 || code === '200';

export const TOKEN_HEADER = 'X-Access-Token';
export const IDEMPOTENCY_HEADER = 'Idempotency-Key';
