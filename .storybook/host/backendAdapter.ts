import {
  CALLER_STAMP_HEADER,
  IDEMPOTENCY_HEADER,
  TOKEN_HEADER,
  type FileContent,
} from '@biopark/domain/internal';
import { answerFor, type Backend } from '@biopark/server/core';
import type { AxiosAdapter } from 'axios';

function route(backend: Backend, url: string) {
  for (const handler of backend.handlers) {
    const match = new RegExp(`^${handler.call.path.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(
      url,
    );
    if (match) return { handler, pathParams: match.groups };
  }
  return undefined;
}

async function fileIn(data: unknown) {
  const file = data instanceof FormData ? data.get('file') : null;
  return file instanceof File
    ? { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }
    : undefined;
}

/** Stands where the network would: it hands each request to the back end in this page. */
export const backendAdapter =
  (backend: Backend): AxiosAdapter =>
  async (config) => {
    const { url = '', data, params, headers } = config;
    const stamp: Record<string, string> = {};
    const respond = (
      status: number,
      body: unknown,
      responseHeaders: Record<string, string> = { 'content-type': 'application/json' },
    ) => ({
      status,
      statusText: '',
      data: body,
      headers: { ...responseHeaders, ...stamp },
      config,
    });
    const found = route(backend, url);
    if (!found) return respond(404, null);

    const result = await backend.perform(found.handler, {
      token: headers.get(TOKEN_HEADER)?.toString(),
      idempotencyKey: headers.get(IDEMPOTENCY_HEADER)?.toString(),
      input: typeof data === 'string' ? JSON.parse(data) : { ...params, ...found.pathParams },
      onCaller: (value) => (stamp[CALLER_STAMP_HEADER.toLowerCase()] = value),
      onProgress: (fraction) =>
        config.onDownloadProgress?.({ loaded: fraction * 100, bytes: 0, lengthComputable: false }),
      readFile: () => fileIn(data),
    });
    const { status, body } = answerFor(result);
    if (found.handler.call.transport !== 'download') return respond(status, JSON.stringify(body));
    if (body.rsCode !== 0) return respond(status, new TextEncoder().encode(JSON.stringify(body)));
    const { name, type, bytes } = result as FileContent;
    return respond(status, bytes, {
      'content-type': type,
      'content-disposition': `attachment; filename*=UTF-8''${encodeURIComponent(name)}`,
    });
  };
