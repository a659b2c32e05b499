import type { AxiosResponse } from 'axios';
import { ApiError, unreadableAnswer } from './ApiError.ts';
import { dataOf } from './http.ts';

function nameIn(disposition: string): string {
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return encoded
    ? decodeURIComponent(encoded)
    : (/filename="?([^";]+)/i.exec(disposition)?.[1] ?? 'download');
}

/** A refusal or a proxy's page comes with HTTP 200 too, and must never be saved as the file. */
export function fileFromResponse({ data, headers }: AxiosResponse<unknown>): File {
  const bytes = data as ArrayBuffer;
  const type = String(headers['content-type'] ?? '');
  try {
    if (type.includes('application/json')) dataOf(JSON.parse(new TextDecoder().decode(bytes)));
  } catch (error) {
    throw error instanceof ApiError ? error : unreadableAnswer(error);
  }
  if (/application\/json|text\/html/.test(type)) throw unreadableAnswer();
  return new File([bytes], nameIn(String(headers['content-disposition'] ?? '')), { type });
}
