import { IDEMPOTENCY_HEADER, TOKEN_HEADER, type FileContent } from '@biopark/domain';
import { answerFor, type Backend } from '@biopark/server/core';
import type { AxiosAdapter } from 'axios';

/** Calls whose path matches are answered with HTTP 500, or never. */
export interface Faults {
  failing?: RegExp;
  hanging?: RegExp;
}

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
  (backend: Backend, { failing, hanging }: Faults = {}): AxiosAdapter =>
  async (config) => {
    const { url = '', data, params, headers } = config;
    const respond = (
      status: number,
      body: unknown,
      responseHeaders: Record<string, string> = { 'content-type': 'application/json' },
    ) => ({ status, statusText: '', data: body, headers: responseHeaders, config });
    const found = route(backend, url);
    if (hanging?.test(url)) return new Promise(() => undefined);
    if (!found || failing?.test(url)) return respond(found ? 500 : 404, null);

    const result = await backend.perform(found.handler, {
      token: headers.get(TOKEN_HEADER)?.toString(),
      idempotencyKey: headers.get(IDEMPOTENCY_HEADER)?.toString(),
      input: typeof data === 'string' ? JSON.parse(data) : { ...params, ...found.pathParams },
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
