import { serverKeyCall, type ServerKey } from '@biopark/domain/internal';
import type { Envelope } from '../envelope/envelope.ts';
import { ApiError, unreadableAnswer } from './ApiError.ts';
import { dataOf, type Http } from './http.ts';
import type { CallOptions } from './options.ts';

const headers = { 'Content-Type': 'application/json;charset=utf-8' };

const withOffset = ({ publicKey, serverTime }: ServerKey) => ({
  publicKey,
  clockOffset: serverTime - Date.now(),
});

/** Makes the function that posts JSON in the envelope, on the server's clock. */
export function createSealedPost(http: Http, envelope: Envelope | false, known?: ServerKey) {
  let server = known && Promise.resolve(withOffset(known));

  async function meetServer() {
    try {
      return withOffset(dataOf((await http({ url: serverKeyCall.path })).data) as ServerKey);
    } catch (error) {
      server = undefined;
      throw error;
    }
  }

  async function post(url: string, input: object, options: CallOptions): Promise<unknown> {
    const send = async (data: unknown) =>
      dataOf((await http({ method: 'POST', url, headers, data }, options)).data);
    if (!envelope) return send(input);
    const { publicKey, clockOffset } = await (server ??= meetServer());
    const { body, unwrap } = envelope.wrap(input, {
      publicKey,
      timestamp: Date.now() + clockOffset,
    });
    const data = await send(body);
    try {
      return await unwrap(data);
    } catch (error) {
      throw unreadableAnswer(error);
    }
  }

  return (url: string, input: object, options: CallOptions): Promise<unknown> =>
    post(url, input, options).catch((error: unknown) => {
      if (!(error instanceof ApiError && error.details.resync)) throw error;
      // The clock or the server's key has changed since we met.
      server = undefined;
      return post(url, input, options);
    });
}
