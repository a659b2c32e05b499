import fastifyMultipart from '@fastify/multipart';
import fastifyRateLimit from '@fastify/rate-limit';
import Fastify, {
  LogController,
  type FastifyBaseLogger,
  type FastifyError,
  type FastifyInstance,
} from 'fastify';
import manifest from '../../../package.json' with { type: 'json' };
import { createBackend } from '../../areaList.ts';
import { parkProfileOf } from '../../platform/backend/parkProfile.ts';
import { importerApart } from '../node/importApart.ts';
import { createLog } from '../node/log.ts';
import type { Park } from '../node/openPark.ts';
import type { Settings } from '../node/settings.ts';
import { addAdminSite } from './adminSite.ts';
import { answerForError, send, sendAnswer } from './answers.ts';
import { addApiRoutes, serverKeyOf } from './apiRoutes.ts';
import { addBrowserPolicy } from './browserPolicy.ts';
import { keepDoingChores } from './chores.ts';
import { loadKeyPair } from './envelope.ts';
import { drainOnClose, logRequests } from './lifecycle.ts';
import { describeApi } from './openApi.ts';

const MAX_BODY_BYTES = 2 ** 20;
/** To receive a whole request. The largest sheet takes 14 minutes at 1 Mbit/s. */
const RECEIVE_MS = 30 * 60_000;

/** The HTTP host. Without `adminDirectory` it serves the API alone. */
export async function createApp(
  park: Park,
  settings: Settings,
  { adminDirectory, chores }: { adminDirectory?: string; chores?: boolean } = {},
): Promise<FastifyInstance> {
  const { store, services } = park;
  const app = Fastify({
    loggerInstance: createLog(settings) as FastifyBaseLogger,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: MAX_BODY_BYTES,
    requestTimeout: RECEIVE_MS,
    // One hop: what stands further left in X-Forwarded-For is the caller's own word.
    trustProxy: (_address: string, hop: number) => settings.trustProxy && hop === 0,
  });
  const backend = createBackend(store, services);

  logRequests(app);
  drainOnClose(app);
  if (chores) keepDoingChores(app, backend);
  await addBrowserPolicy(app, settings);
  await app.register(fastifyRateLimit, { global: false });
  await app.register(fastifyMultipart);

  app.setNotFoundHandler((_request, reply) =>
    send(reply, { status: 404, body: { rsCode: 404, rsCause: '请求的地址不存在', data: null } }),
  );
  app.setErrorHandler((error: FastifyError, _request, reply) =>
    send(reply, answerForError(reply, error)),
  );

  const description = describeApi(backend.handlers, settings.apiBase, manifest.version);
  const down = { rsCode: 503, rsCause: '数据库不可用', data: { status: 'down' } };
  for (const base of ['', settings.apiBase]) {
    app.get(`${base}/openapi.json`, () => description);
    app.get(`${base}/health`, (_request, reply) =>
      store
        .read((db) => db.selectFrom('migrations').select('name').limit(1).execute())
        .then(
          () => sendAnswer(reply, { status: 'ok' }),
          () => send(reply, { status: 503, body: down }),
        ),
    );
  }

  const options = {
    backend,
    importApart: importerApart(park, settings),
    keyPair: await loadKeyPair(store),
    now: services.now,
    allowPlainJson: settings.allowPlainJson,
  };
  await app.register(async (api) => addApiRoutes(api, options), { prefix: settings.apiBase });
  if (adminDirectory)
    await addAdminSite(
      app,
      adminDirectory,
      settings,
      () => serverKeyOf(options),
      () => store.read(parkProfileOf),
    );
  return app;
}
