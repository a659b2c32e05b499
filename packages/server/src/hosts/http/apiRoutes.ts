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
import { answerFor, Refusal } from '../../platform/backend/refusal.ts';
import type { ImportApart } from '../node/importApart.ts';
import { answerForError, sendAnswer, sendFile } from './answers.ts';
import { isSealedRequest, openRequest, type KeyPair } from './envelope.ts';
import { progressAnswer } from './progressAnswer.ts';
import { readUpload } from './readUpload.ts';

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
      network: normalizeIP(reply.request.ip, IPV6_BLOCK),
      onCaller: (stamp) => void reply.header(CALLER_STAMP_HEADER, stamp),
    });

  const answerers: Record<Transport, Answerer> = {
    async json(handler, request, reply) {
      const { body } = request;
      if (!isSealedRequest(body)) {
        const plain = allowPlainJson
          ? await perform(handler, reply, { ...credentialsOf(request), input: body })
          : new Refusal('invalid', '请求未按约定加密');
        return sendAnswer(reply, plain);
      }
      const opened = openRequest(keyPair, body, now());
      if (opened instanceof Refusal) return sendAnswer(reply, opened);
      const { key, input, nonce } = opened;
      const result = await perform(handler, reply, { ...credentialsOf(request), input, nonce });
      return sendAnswer(reply, result, key);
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
      const { advance, finish } = progressAnswer(reply);
      const performed = perform(handler, reply, {
        ...call,
        readFile: () => readUpload(request, handler),
        handOver: (file) => importApart(handler, { ...call, file }, advance),
      });
      return finish(
        await performed.then(answerFor, (error: FastifyError) => answerForError(reply, error)),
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
