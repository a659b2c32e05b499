import fastifyMultipart from '@fastify/multipart';
import fastifyRateLimit from '@fastify/rate-limit';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import manifest from '../../package.json' with { type: 'json' };
import { createBackend } from '../backend/backend.ts';
import { Refusal } from '../backend/refusal.ts';
import type { Park } from '../node/openPark.ts';
import type { Settings } from '../node/settings.ts';
import { addAdminSite } from './adminSite.ts';
import { addApiRoutes, sendAnswer } from './apiRoutes.ts';
import { addBrowserPolicy } from './browserPolicy.ts';
import { loadKeyPair } from './envelope.ts';
import { describeApi } from './openApi.ts';

const MAX_BODY_BYTES = 2 ** 20;

/** Fastify's own refusals, in the words and shape of ours. */
function refusalFor({ statusCode = 500 }: FastifyError): Refusal | undefined {
  if (statusCode === 429) return new Refusal('tooMany', '操作过于频繁，请稍后再试');
  if (statusCode === 413) return new Refusal('invalid', '请求内容过大');
  return statusCode < 500 ? new Refusal('invalid', '请求格式不正确') : undefined;
}

/** The HTTP host. Without `adminDirectory` it serves the API alone. */
export async function createApp(
  { store, services }: Park,
  settings: Settings,
  adminDirectory?: string,
): Promise<FastifyInstance> {
  const app = Fastify({
    logger: { level: 'warn', stream: process.stderr },
    bodyLimit: MAX_BODY_BYTES,
    // One hop: what stands further left in X-Forwarded-For is the caller's own word.
    trustProxy: (_address: string, hop: number) => settings.trustProxy && hop === 0,
  });
  const backend = createBackend(store, services);

  await addBrowserPolicy(app, settings);
  await app.register(fastifyRateLimit, { global: false });
  await app.register(fastifyMultipart);

  app.setNotFoundHandler((_request, reply) =>
    reply.code(404).send({ rsCode: 404, rsCause: '请求的地址不存在', data: null }),
  );
  app.setErrorHandler((error: FastifyError, request, reply) => {
    const refusal = refusalFor(error);
    if (refusal) return sendAnswer(reply, refusal);
    request.log.error({ stack: error.stack, path: request.routeOptions.url }, 'request failed');
    return reply.code(500).send({ rsCode: 500, rsCause: '服务器错误', data: null });
  });

  const description = describeApi(backend.handlers, settings.apiBase, manifest.version);
  for (const base of ['', settings.apiBase]) {
    app.get(`${base}/openapi.json`, () => description);
    app.get(`${base}/health`, (_request, reply) =>
      store
        .read((db) => db.selectFrom('migrations').select('name').limit(1).execute())
        .then(
          () => sendAnswer(reply, { status: 'ok' }),
          () =>
            reply
              .code(503)
              .send({ rsCode: 503, rsCause: '数据库不可用', data: { status: 'down' } }),
        ),
    );
  }

  const options = {
    backend,
    keyPair: await loadKeyPair(store),
    now: services.now,
    allowPlainJson: settings.allowPlainJson,
  };
  await app.register(async (api) => addApiRoutes(api, options), { prefix: settings.apiBase });
  if (adminDirectory) await addAdminSite(app, adminDirectory, settings);
  return app;
}
