import {
  CALLER_STAMP_HEADER,
  IDEMPOTENCY_HEADER,
  serverKeyCall,
  TOKEN_HEADER,
  type FileContent,
  type ServerKey,
  type Transport,
} from '@biopark/domain/internal';
import { normalizeIP, type RateLimitOptions } from '@fastify/rate-limit';
import type { FastifyError, FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Backend, BackendRequest } from '../../platform/backend/backend.ts';
import type { Handler } from '../../platform/backend/handler.ts';
import { Refusal } from '../../platform/backend/refusal.ts';
import type { ImportApart } from '../node/importApart.ts';
import { answerForError, answerOf, sendAnswer, sendFile } from './answers.ts';
import { isSealedRequest, openRequest, type KeyPair } from './envelope.ts';
import { progressAnswer } from './progressAnswer.ts';
import { withUpload } from './uploads.ts';
import { takingTurns } from '../../platform/backend/turns.ts';

export interface ApiOptions {
  backend: Backend;
  importApart: ImportApart;
  keyPair: KeyPair;
  now(): Date;
  allowPlainJson: boolean;
}

export const serverKeyOf = ({ keyPair, now }: Pick<ApiOptions, 'keyPair' | 'now'>): ServerKey => ({
  publicKey: keyPair.publicPem,
  serverTime: now().getTime(),
});

type Answerer = (handler: Handler, request: FastifyRequest, reply: FastifyReply) => unknown;

/** Calls that need no session, per address and minute. A park's staff may share one address. */
const PUBLIC_PER_MINUTE = { write: 300, read: 3000 };
/** Per session. Anybody may register, and each attachment stays on the disk. */
const ATTACHMENTS_PER_MINUTE = 120;
/** One subscriber commonly holds a whole /56 of IPv6 addresses. */
const IPV6_BLOCK = 56;

/** Of attachments, and again of small sheets. The others wait on the disk. */
const UPLOADS_IN_MEMORY = 4;

/** Tells when the caller hangs up before the answer has gone. */
function whileAwaited({ raw }: FastifyReply): AbortSignal {
  const controller = new AbortController();
  raw.once('close', () => controller.abort(new Refusal('invalid', '请求已取消')));
  return controller.signal;
}

function credentialsOf({
  headers,
}: FastifyRequest): Pick<BackendRequest, 'token' | 'idempotencyKey'> {
  const [token, idempotencyKey] = [TOKEN_HEADER, IDEMPOTENCY_HEADER].map((name) =>
    headers[name.toLowerCase()]?.toString(),
  );
  return { token, idempotencyKey };
}

function rateLimitOf({ access, accepts, call }: Handler): RateLimitOptions | undefined {
  const timeWindow = 60_000;
  if (access === 'public')
    return { max: PUBLIC_PER_MINUTE[call.effect], timeWindow, ipv6Subnet: IPV6_BLOCK };
  if (accepts !== 'attachment') return undefined;
  const keyGenerator = (request: FastifyRequest) => credentialsOf(request).token ?? request.ip;
  return { max: ATTACHMENTS_PER_MINUTE, timeWindow, keyGenerator };
}

const unsealed = (request: FastifyRequest) => ({
  ...credentialsOf(request),
  input: { ...(request.query as object), ...(request.params as object) },
});

/** Gives each of the back end's handlers its route. */
export function addApiRoutes(
  api: FastifyInstance,
  { backend, importApart, keyPair, now, allowPlainJson }: ApiOptions,
): void {
  const perform = (handler: Handler, reply: FastifyReply, call: BackendRequest) =>
    backend.perform(handler, {
      ...call,
      signal: handler.slow && whileAwaited(reply),
      network: normalizeIP(reply.request.ip, IPV6_BLOCK),
      onCaller: (stamp) => void reply.header(CALLER_STAMP_HEADER, stamp),
    });

  /** Any POST may tell of its progress ahead of its answer. */
  async function post(
    handler: Handler,
    reply: FastifyReply,
    callWith: (onProgress: (fraction: number) => void) => BackendRequest,
    key?: string,
  ) {
    const { advance, finish } = progressAnswer(reply);
    return finish(
      await perform(handler, reply, { ...callWith(advance), onProgress: advance })
        .then((result) => answerOf(result, key))
        .catch((error: FastifyError) => answerForError(reply, error)),
    );
  }

  const holding = {
    attachment: takingTurns(UPLOADS_IN_MEMORY),
    spreadsheet: takingTurns(UPLOADS_IN_MEMORY),
  };

  const answerers: Record<Transport, Answerer> = {
    async json(handler, request, reply) {
      const { body } = request;
      const credentials = credentialsOf(request);
      if (!isSealedRequest(body))
        return allowPlainJson
          ? post(handler, reply, () => ({ ...credentials, input: body }))
          : sendAnswer(reply, new Refusal('invalid', '请求未按约定加密'));
      const opened = openRequest(keyPair, body, now());
      if (opened instanceof Refusal) return sendAnswer(reply, opened);
      const { key, input, nonce } = opened;
      return post(handler, reply, () => ({ ...credentials, input, nonce }), key);
    },

    get: async (handler, request, reply) =>
      sendAnswer(reply, await perform(handler, reply, unsealed(request))),

    async download(handler, request, reply) {
      const result = await perform(handler, reply, unsealed(request));
      return result instanceof Refusal
        ? sendAnswer(reply, result)
        : sendFile(reply, result as FileContent);
    },

    async upload(handler, request, reply) {
      const call = { ...unsealed(request), path: handler.call.path };
      return withUpload(request, handler, holding[handler.accepts ?? 'attachment'], (upload) =>
        post(handler, reply, (onProgress) => ({
          ...call,
          readFile: upload.inMemory,
          async handOver() {
            const file = await upload.onDisk();
            return file && importApart(handler, { ...call, file }, onProgress);
          },
        })),
      );
    },
  };

  api.get(serverKeyCall.path, (_request, reply) =>
    sendAnswer(reply, serverKeyOf({ keyPair, now })),
  );

  for (const handler of backend.handlers) {
    const { path, transport } = handler.call;
    api.route({
      method: transport === 'json' || transport === 'upload' ? 'POST' : 'GET',
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      config: { rateLimit: rateLimitOf(handler) },
      handler: (request, reply) => answerers[transport](handler, request, reply),
    });
  }
}
