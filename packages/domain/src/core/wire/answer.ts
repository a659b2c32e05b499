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
  /** The next sign-in, or request for a code, needs a captcha. */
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
/** On the answer to a signed-in call. It changes with the caller's name, roles and company. */
export const CALLER_STAMP_HEADER = 'X-Caller-Stamp';

/** A key that the client made itself, for a write that may be a retry or may only look like one. */
export interface Attempt {
  id: string;
  /** How many other writes the client has sent since it lost this one's answer. */
  writesSince: number;
}

export const attemptKey = ({ id, writesSince }: Attempt): string => `attempt.${id}.${writesSince}`;

export function attemptIn(key: string): Attempt | undefined {
  const [, id, writesSince] = /^attempt\.([\da-f]{32})\.(\d+)$/.exec(key) ?? [];
  return id ? { id, writesSince: Number(writesSince) } : undefined;
}
