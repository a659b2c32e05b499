import type { AxiosRequestConfig } from 'axios';
import { timedOut } from './ApiError.ts';
import type { Http } from './http.ts';
import type { CallOptions } from './options.ts';

/** How many milliseconds may pass without progress. */
export interface Patience {
  sending: number;
  /** Once all is sent, while the server works and answers. */
  answering: number;
}

/** Lets a call go on for as long as it makes progress. A browser's own timeout counts the whole transfer. */
export async function whileMoving(
  http: Http,
  config: AxiosRequestConfig,
  { signal, onWork, ...options }: CallOptions,
  { sending, answering }: Patience,
): ReturnType<Http> {
  const transfer = new AbortController();
  const stop = () => transfer.abort();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let ended = false;
  function allow(milliseconds: number) {
    clearTimeout(timer);
    // As in axios, 0 sets no limit. Its progress events are throttled, so one may follow the end.
    if (milliseconds > 0 && !ended) timer = setTimeout(stop, milliseconds);
  }

  if (signal?.aborted) stop();
  signal?.addEventListener('abort', stop);
  allow(config.onUploadProgress ? sending : answering);
  try {
    return await http(
      {
        ...config,
        timeout: 0,
        onUploadProgress:
          config.onUploadProgress &&
          ((event) => {
            allow(event.progress === 1 ? answering : sending);
            config.onUploadProgress?.(event);
          }),
        onDownloadProgress({ loaded }) {
          allow(answering);
          // Ahead of a slow answer the server sends one space for each percent of its work.
          onWork?.(Math.min(loaded / 100, 1));
        },
      },
      { ...options, signal: transfer.signal },
    );
  } catch (error) {
    throw transfer.signal.aborted && !signal?.aborted ? timedOut() : error;
  } finally {
    ended = true;
    clearTimeout(timer);
    signal?.removeEventListener('abort', stop);
  }
}
