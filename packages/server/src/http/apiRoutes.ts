import {
  IDEMPOTENCY_HEADER,
  serverKeyCall,
  TOKEN_HEADER,
  uploadRules,
  type FileContent,
  type ServerKey,
} from '@biopark/domain';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Backend, BackendRequest } from '../backend/backend.ts';
import type { Handler, UploadedFile } from '../backend/handler.ts';
import { answerFor, invalidFields, Refusal } from '../backend/refusal.ts';
import { isSealedRequest, openRequest, sealAnswer, type KeyPair } from './envelope.ts';

export interface ApiOptions {
  backend: Backend;
  keyPair: KeyPair;
  now(): Date;
  allowPlainJson: boolean;
}

/** Calls that need no session, per address and minute. A park's staff may share one address. */
const PUBLIC_WRITES_PER_MINUTE = 300;
const MAX_NAME_LENGTH = 255;

export function sendAnswer(reply: FastifyReply, result: unknown, key?: string): FastifyReply {
  const { status, body } = answerFor(result);
  const sealed = key !== undefined && !(result instanceof Refusal);
  return reply
    .code(status)
    .header('Cache-Control', 'no-store')
    .send(sealed ? { ...body, data: sealAnswer(key, body.data) } : body);
}

function sendFile(reply: FastifyReply, { name, type, bytes }: FileContent): FastifyReply {
  const encoded = encodeURIComponent(Buffer.from(name).toString()).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  return reply
    .type(type)
    .header('Cache-Control', 'no-store')
    .header('Content-Disposition', `attachment; filename*=UTF-8''${encoded}`)
    .send(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
}

async function readUpload(
  request: FastifyRequest,
  handler: Handler,
): Promise<UploadedFile | undefined> {
  if (!request.isMultipart()) return undefined;
  const { maxBytes, sizeMessage } = uploadRules[handler.accepts ?? 'attachment'];
  try {
    const part = await request.file({ limits: { fileSize: maxBytes }, throwFileSizeLimit: false });
    if (!part) return undefined;
    const bytes = await part.toBuffer();
    if (part.file.truncated) throw invalidFields({ file: sizeMessage });
    return { name: part.filename.replaceAll('\0', '').slice(-MAX_NAME_LENGTH), bytes };
  } catch (error) {
    throw error instanceof Refusal ? error : invalidFields({ file: '文件没有完整上传，请重试' });
  }
}

function credentialsOf({
  headers,
}: FastifyRequest): Pick<BackendRequest, 'token' | 'idempotencyKey'> {
  const [token, idempotencyKey] = [TOKEN_HEADER, IDEMPOTENCY_HEADER].map((name) =>
    headers[name.toLowerCase()]?.toString(),
  );
  return { token, idempotencyKey };
}

/** Gives each of the back end's handlers its route. */
export function addApiRoutes(
  api: FastifyInstance,
  { backend, keyPair, now, allowPlainJson }: ApiOptions,
): void {
  async function answerJson(handler: Handler, request: FastifyRequest, reply: FastifyReply) {
    const { body } = request;
    if (!isSealedRequest(body)) {
      const plain = allowPlainJson
        ? await backend.perform(handler, { ...credentialsOf(request), input: body })
        : new Refusal('invalid', '请求未按约定加密');
      return sendAnswer(reply, plain);
    }
    const opened = openRequest(keyPair, body, now());
    if (opened instanceof Refusal) return sendAnswer(reply, opened);
    return sendAnswer(
      reply,
      await backend.perform(handler, {
        ...credentialsOf(request),
        input: opened.input,
        nonce: opened.nonce,
      }),
      opened.key,
    );
  }

  async function answerPlain(handler: Handler, request: FastifyRequest, reply: FastifyReply) {
    const input = { ...(request.query as object), ...(request.params as object) };
    const result = await backend.perform(handler, {
      ...credentialsOf(request),
      input,
      readFile: () => readUpload(request, handler),
    });
    const isFile = handler.call.transport === 'download' && !(result instanceof Refusal);
    return isFile ? sendFile(reply, result as FileContent) : sendAnswer(reply, result);
  }

  api.get(serverKeyCall.path, (_request, reply) =>
    sendAnswer(reply, {
      publicKey: keyPair.publicPem,
      serverTime: now().getTime(),
    } satisfies ServerKey),
  );

  for (const handler of backend.handlers) {
    const { path, transport, effect } = handler.call;
    const limited = handler.access === 'public' && effect === 'write';
    api.route({
      method: transport === 'json' || transport === 'upload' ? 'POST' : 'GET',
      url: path.replace(/\{(\w+)\}/g, ':$1'),
      config: limited ? { rateLimit: { max: PUBLIC_WRITES_PER_MINUTE, timeWindow: 60_000 } } : {},
      handler: (request, reply) =>
        (transport === 'json' ? answerJson : answerPlain)(handler, request, reply),
    });
  }
}
