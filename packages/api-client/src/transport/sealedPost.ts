import { serverKeyCall, type ServerKey } from '@biopark/domain/internal';
import type { Envelope, WrappedRequest } from '../envelope/envelope.ts';
import { ApiError, unreadableAnswer } from './ApiError.ts';
import { dataOf, type Http } from './http.ts';
import type { CallOptions } from './options.ts';

const headers = { 'Content-Type': 'application/json;charset=utf-8' };

interface Meeting {
  publicKey?: string;
  clockOffset: number;
  /** Why the server gave no key. */
  failure?: unknown;
}

const withOffset = ({ publicKey, serverTime }: ServerKey) => ({
  publicKey,
  clockOffset: serverTime - Date.now(),
});

/** The `data` of a successful answer, out of its envelope. */
export async function opened(
  { data: body }: { data: unknown },
  envelope: Envelope | false,
  request?: WrappedRequest,
): Promise<unknown> {
  const data = dataOf(body);
  try {
    if (request?.unwrap) return await request.unwrap(data);
    return envelope && envelope.open ? await envelope.open(data) : data;
  } catch (error) {
    throw unreadableAnswer(error);
  }
}

/** Makes the function that posts JSON in the envelope, on the server's clock. */
export function createSealedPost(http: Http, envelope: Envelope | false, known?: ServerKey) {
  let server: Promise<Meeting> | undefined = known && Promise.resolve(withOffset(known));

  async function meetServer({ needsServerKey }: Envelope): Promise<Meeting> {
    if (needsServerKey === false) return { clockOffset: 0 };
    try {
      const key = (await opened(
        await http({ url: serverKeyCall.path }),
        envelope,
      )) as ServerKey | null;
      if (!key?.publicKey) throw unreadableAnswer();
      return withOffset(key);
    } catch (failure) {
      if (!needsServerKey) return { clockOffset: 0, failure };
      server = undefined;
      throw failure;
    }
  }

  async function wrap(input: object): Promise<WrappedRequest> {
    if (!envelope) return { body: input };
    const { publicKey = '', clockOffset, failure } = await (server ??= meetServer(envelope));
    try {
      return await envelope.wrap(input, {
        // A missing key fails only the envelope that reads it.
        get publicKey() {
          if (!failure) return publicKey;
          server = undefined;
          throw failure;
        },
        timestamp: Date.now() + clockOffset,
      });
    } catch (cause) {
      throw cause instanceof ApiError ? cause : new ApiError('unknown', '未知错误', { cause });
    }
  }

  async function post(url: string, input: object, options: CallOptions): Promise<unknown> {
    const request = await wrap(input);
    const response = await http({ method: 'POST', url, headers, data: request.body }, options);
    return opened(response, envelope, request);
  }

  return (url: string, input: object, options: CallOptions): Promise<unknown> =>
    post(url, input, options).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.details.resync)) throw error;
      // The clock or the server's key has changed since we met.
      server = undefined;
      return post(url, input, options);
    });
}
