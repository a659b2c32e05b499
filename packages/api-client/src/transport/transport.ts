import type { Call, FileContent } from '@biopark/domain/internal';
import { standardEnvelope } from '../envelope/envelope.ts';
import { fitting, record } from './answerShape.ts';
import { ApiError, type ApiErrorKind } from './ApiError.ts';
import { createAttempts } from './attempts.ts';
import { fileFromResponse } from './fileFromResponse.ts';
import { createHttp, DEFAULT_TIMEOUT } from './http.ts';
import type { ApiClientOptions, CallOptions, UploadOptions } from './options.ts';
import { createSealedPost, opened } from './sealedPost.ts';
import { whileMoving } from './whileMoving.ts';

/** What each area's calls are made with. */
export interface Transport {
  send<Input extends object, Output>(
    call: Call<Input, Output>,
    input: Input,
    options?: CallOptions,
  ): Promise<Output>;
  upload<Query extends object, Output>(
    call: Call<Query, Output>,
    file: File,
    query: Query,
    options?: UploadOptions & { large?: boolean; onlyReads?: boolean },
  ): Promise<Output>;
  download<Query extends object>(
    call: Call<Query, FileContent>,
    query: Query,
    options?: CallOptions,
  ): Promise<File>;
  /** Told of an answer that arrived whole but proved unreadable. */
  onError?(error: ApiError): void;
}

const SAW_STALE_DATA: readonly ApiErrorKind[] = ['conflict', 'notFound'];

/** Fills `{name}` segments, and leaves the other fields for the query string. */
function locate(path: string, input: object): { url: string; params: object } {
  const params: Record<string, unknown> = { ...input };
  const url = path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const segment = encodeURIComponent(String(params[name]));
    delete params[name];
    return segment;
  });
  return { url, params };
}

export function createTransport(settings: ApiClientOptions): Transport {
  const { envelope = standardEnvelope, onError, onWrite } = settings;
  const { timeout = DEFAULT_TIMEOUT, transferTimeout = 600_000 } = settings;
  const patience = (large?: boolean) => ({
    sending: timeout,
    answering: large ? transferTimeout : timeout,
  });
  const http = createHttp(settings);
  const post = createSealedPost(
    (config, options) =>
      options?.onWork ? whileMoving(http, config, options, patience(true)) : http(config, options),
    envelope,
    settings.serverKey,
  );
  const attempt = createAttempts();

  const reported = <Result>(request: Promise<unknown>) =>
    request.catch((error: unknown) => {
      if (error instanceof ApiError && error.kind !== 'aborted') onError?.(error);
      throw error;
    }) as Promise<Result>;

  async function once(
    path: string,
    content: unknown,
    options: CallOptions,
    send: (options: CallOptions) => Promise<unknown>,
  ) {
    try {
      const result = await attempt(JSON.stringify([path, content]), options.idempotencyKey, (key) =>
        send({ ...options, idempotencyKey: key }),
      );
      onWrite?.(path);
      return result;
    } catch (error) {
      if (error instanceof ApiError && SAW_STALE_DATA.includes(error.kind)) onWrite?.(path);
      throw error;
    }
  }

  return {
    onError,

    send(call, input, options = {}) {
      const { path, transport, effect } = call;
      const answer =
        transport === 'get'
          ? http(locate(path, input), options).then((response) => opened(response, envelope))
          : effect === 'write'
            ? once(path, input, options, (keyed) => post(path, input, keyed))
            : post(path, input, options);
      return reported(answer.then((data) => fitting(call, data)));
    },

    upload({ path }, file, query, { onProgress, large, onlyReads, ...options } = {}) {
      async function send(callOptions: CallOptions) {
        const form = new FormData();
        form.append('file', file, file.name);
        const response = await whileMoving(
          http,
          {
            ...locate(path, query),
            method: 'POST',
            data: form,
            onUploadProgress: ({ progress }) => onProgress?.(progress ?? 0),
          },
          callOptions,
          patience(large),
        );
        return record(await opened(response, envelope));
      }
      return reported(
        onlyReads
          ? send(options)
          : once(path, [file.name, file.size, file.lastModified, query], options, send),
      );
    },

    download: ({ path }, query, options = {}) =>
      reported(
        whileMoving(
          http,
          { ...locate(path, query), responseType: 'arraybuffer' },
          options,
          patience(true),
        ).then(fileFromResponse),
      ),
  };
}
