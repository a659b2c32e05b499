import {
  CALLER_STAMP_HEADER,
  IDEMPOTENCY_HEADER,
  isSuccessCode,
  TOKEN_HEADER,
  type Answer,
} from '@biopark/domain/internal';
import { ApiError, httpError, refusalError, timedOut, unreadableAnswer } from './ApiError.ts';
import type { ApiClientOptions, CallOptions } from './options.ts';
import { tokenStorage } from './tokenStorage.ts';
import axios, { type AxiosRequestConfig, type AxiosResponse } from 'axios';

export type Http = (
  config: AxiosRequestConfig,
  options?: CallOptions,
) => Promise<AxiosResponse<unknown>>;

export const DEFAULT_TIMEOUT = 30_000;

function failureOf(error: unknown): ApiError {
  if (axios.isCancel(error)) return new ApiError('aborted', '已取消');
  // Only the code is kept: axios's own error holds the request, token and all.
  const cause = axios.isAxiosError(error) ? error.code : error;
  if (cause === 'ECONNABORTED' || cause === 'ETIMEDOUT') return timedOut(cause);
  return new ApiError('network', '网络连接失败，请检查网络后重试', { cause });
}

/** Sends a request with its headers, and gives a 2xx response or throws an `ApiError`. */
export function createHttp({
  baseUrl,
  adapter,
  timeout = DEFAULT_TIMEOUT,
  getToken = tokenStorage.get,
  onUserChange,
}: ApiClientOptions): Http {
  const instance = axios.create({
    baseURL: baseUrl,
    timeout,
    maxRedirects: 0,
    // A list travels as `ids=a&ids=b`, without brackets.
    paramsSerializer: { indexes: null },
    validateStatus: null,
    // The API uses no cookies, and looking for this one holds each request back.
    withXSRFToken: false,
    ...(adapter && { adapter }),
  });
  let last: { token: unknown; stamp: unknown } | undefined;
  function noteCaller(token: unknown, stamp: unknown) {
    if (!stamp) return;
    const changed = last && last.token === token && last.stamp !== stamp;
    last = { token, stamp };
    if (changed) onUserChange?.();
  }

  return async (config, { signal, idempotencyKey } = {}) => {
    const token = await getToken();
    const headers = {
      ...config.headers,
      ...(token && { [TOKEN_HEADER]: token }),
      ...(idempotencyKey && { [IDEMPOTENCY_HEADER]: idempotencyKey }),
    };
    const response = await instance
      .request<unknown>({ ...config, headers, signal })
      .catch((error: unknown) => {
        throw failureOf(error);
      });
    if (response.status < 200 || response.status >= 300) throw httpError(response);
    noteCaller(token, response.headers[CALLER_STAMP_HEADER.toLowerCase()]);
    return response;
  };
}

/** The `data` of a successful answer. A refusal is thrown. */
export function dataOf(body: unknown): unknown {
  if (typeof body !== 'object' || body === null || !('rsCode' in body)) throw unreadableAnswer();
  const answer = body as Answer;
  if (!isSuccessCode(answer.rsCode)) throw refusalError(answer);
  return answer.data;
}
