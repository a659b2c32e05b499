import type { Answer, FileContent } from '@biopark/domain/internal';
import type { FastifyError, FastifyReply } from 'fastify';
import { answerFor, Refusal } from '../../platform/backend/refusal.ts';
import { outageOf } from '../node/outage.ts';
import { sealAnswer } from './envelope.ts';

export interface Answered {
  status: number;
  body: Answer;
}

/** For the request log, since a refusal's HTTP status is 200. */
export const rsCodes = new WeakMap<FastifyReply, Answer['rsCode']>();

export function send(reply: FastifyReply, { status, body }: Answered): FastifyReply {
  rsCodes.set(reply, body.rsCode);
  return reply.code(status).header('Cache-Control', 'no-store').send(body);
}

/** With the request's key, a success is sealed. */
export function answerOf(result: unknown, key?: string): Answered {
  const { status, body } = answerFor(result);
  const sealed = key !== undefined && !(result instanceof Refusal);
  return { status, body: sealed ? { ...body, data: sealAnswer(key, body.data) } : body };
}

export const sendAnswer = (reply: FastifyReply, result: unknown): FastifyReply =>
  send(reply, answerOf(result));

export function sendFile(reply: FastifyReply, { name, type, bytes }: FileContent): FastifyReply {
  const encoded = encodeURIComponent(Buffer.from(name).toString()).replace(
    /['()*]/g,
    (sign) => `%${sign.charCodeAt(0).toString(16)}`,
  );
  return (
    reply
      .type(type)
      .header('Cache-Control', 'no-store')
      .header('Content-Disposition', `attachment; filename*=UTF-8''${encoded}`)
      // Should a browser ever show the file as a page, nothing in it may run or load.
      .header('Content-Security-Policy', "default-src 'none'; sandbox allow-downloads")
      .send(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))
  );
}

/** Fastify's own refusals, in the words and shape of ours. */
function refusalFor({ statusCode = 500 }: FastifyError): Refusal | undefined {
  if (statusCode === 429) return new Refusal('tooMany', '操作过于频繁，请稍后再试');
  if (statusCode === 413) return new Refusal('invalid', '请求内容过大');
  return statusCode < 500 ? new Refusal('invalid', '请求格式不正确') : undefined;
}

/** The answer for whatever was thrown. A fault's details go to the log alone. */
export function answerForError({ log, request }: FastifyReply, error: FastifyError): Answered {
  const refusal = refusalFor(error);
  if (refusal) return answerFor(refusal);
  const outage = outageOf(error);
  log.error(
    { err: error, path: request.routeOptions.url },
    outage ? 'the disk or the database is unavailable' : 'request failed',
  );
  const status = outage ? 503 : 500;
  return { status, body: { rsCode: status, rsCause: outage ?? '服务器错误', data: null } };
}
