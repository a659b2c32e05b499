import {
  refusalCodes,
  type Answer,
  type FieldErrors,
  type RefusalDetails,
  type RefusalKind,
} from '@biopark/domain/internal';

/**
 * One of the server's refusals; `refused` for an rsCode that has no name here; or a failure on the
 * way: `server` (HTTP 405, 500), `unavailable` (404, 502, 503), `network`, `timeout`, `aborted`, `unknown`.
 */
export type ApiErrorKind =
  | RefusalKind
  | 'refused'
  | 'server'
  | 'unavailable'
  | 'network'
  | 'timeout'
  | 'aborted'
  | 'unknown';

/** What every failed call throws. Its message is Chinese and fit to show. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly kind: ApiErrorKind;
  /** The HTTP status, when that is what failed. */
  readonly status: number | undefined;
  /** The body of a refusal. */
  readonly answer: Answer | undefined;

  constructor(
    kind: ApiErrorKind,
    message: string,
    { status, answer, cause }: { status?: number; answer?: Answer; cause?: unknown } = {},
  ) {
    super(message, { cause });
    this.kind = kind;
    this.status = status;
    this.answer = answer;
  }

  get details(): RefusalDetails {
    const data = this.answer?.data;
    return typeof data === 'object' && data !== null ? data : {};
  }

  get fieldErrors(): FieldErrors {
    return this.details.fieldErrors ?? {};
  }
}

const EXPIRED = '登录已过期，请重新登录';

const httpFailures: Record<number, [ApiErrorKind, string]> = {
  302: ['forbidden', '没有权限'],
  401: ['unauthenticated', EXPIRED],
  403: ['unauthenticated', EXPIRED],
  404: ['unavailable', '服务器连接丢失'],
  405: ['server', '服务器错误'],
  500: ['server', '服务器错误'],
  502: ['unavailable', '无服务'],
  503: ['unavailable', '服务暂时不可用，请稍后重试'],
};

export function httpError({ status, data }: { status: number; data: unknown }): ApiError {
  const [kind, message] = httpFailures[status] ?? ['unknown', '未知错误'];
  // With a 503 our own server says what it lacks: disk space, or its database.
  const cause = status === 503 && (data as Partial<Answer> | null)?.rsCause;
  return new ApiError(kind, cause || message, { status });
}

export function refusalError(answer: Answer): ApiError {
  const kinds = Object.keys(refusalCodes) as RefusalKind[];
  const kind = kinds.find((candidate) => refusalCodes[candidate] === Number(answer.rsCode));
  return new ApiError(kind ?? 'refused', answer.rsCause || '未知错误', { answer });
}

export const unreadableAnswer = (cause?: unknown) =>
  new ApiError('unknown', '无法识别服务器的响应', { cause });

export const timedOut = (cause?: unknown) => new ApiError('timeout', '请求超时，请重试', { cause });
