import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  DEFAULT_PARK_NAME,
  isSitePath,
  type ParkProfile,
  type ServerKey,
} from '@biopark/domain/internal';
import type { FastifyInstance } from 'fastify';
import { OperatorError } from '../../platform/backend/refusal.ts';
import type { Settings } from '../node/settings.ts';
import fastifyStatic from '@fastify/static';

/** For what reads a page without running it: the tab's icon, a search engine, a chat's preview. */
function underOwnName(page: string, { name, logo }: ParkProfile): string {
  const escaped = name.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return page
    .replaceAll(DEFAULT_PARK_NAME, () => escaped)
    .replace(/(?<=rel="icon" href=")[^"]*/, (builtIn) => logo ?? builtIn);
}

/**
 * Serves the admin and the public site. They are built without a base, and told both bases here,
 * with the envelope's key so that their first call need not wait for it.
 */
export async function addAdminSite(
  app: FastifyInstance,
  directory: string,
  { appBase, apiBase }: Settings,
  serverKey: () => ServerKey,
  readProfile: () => Promise<ParkProfile>,
): Promise<void> {
  const readPage = async (name: string) =>
    (await readFile(join(directory, name), 'utf8'))
      .replace(/<base href="[^"]*"/, `<base href="${appBase}/"`)
      .replace(/(name="api-base" content=")[^"]*/, `$1${apiBase}/`)
      .replace(/name="server-key" content="/, `$&${btoa(JSON.stringify(serverKey()))}`);
  await Promise.all(['index.html', 'site.html'].map(readPage)).catch(() => {
    throw new OperatorError('没有找到已构建的管理端，请先运行 npm run build');
  });

  // A missing asset must be a 404 and not the page, or an old tab would run HTML as a script.
  await app.register(fastifyStatic, {
    root: join(directory, 'assets'),
    prefix: `${appBase}/assets/`,
    preCompressed: true,
    immutable: true,
    maxAge: '1y',
  });
  app.get(`${appBase}/*`, async ({ url }, reply) => {
    const [path = ''] = url.slice(appBase.length).split('?');
    const page = await readPage(isSitePath(path) ? 'site.html' : 'index.html');
    // Without the database the page still opens, and says what is wrong.
    const profile = await readProfile().catch(() => undefined);
    return reply
      .type('text/html; charset=utf-8')
      .header('Cache-Control', 'no-cache')
      .send(profile ? underOwnName(page, profile) : page);
  });
  for (const path of ['/', appBase])
    app.get(path, (_request, reply) => reply.redirect(`${appBase}/`));
}
