import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isSitePath, type ServerKey } from '@biopark/domain/internal';
import type { FastifyInstance } from 'fastify';
import { OperatorError } from '../../platform/backend/refusal.ts';
import type { Settings } from '../node/settings.ts';
import fastifyStatic from '@fastify/static';

/**
 * Serves the admin and the public site. They are built without a base, and told both bases here,
 * with the envelope's key so that their first call need not wait for it.
 */
export async function addAdminSite(
  app: FastifyInstance,
  directory: string,
  { appBase, apiBase }: Settings,
  serverKey: () => ServerKey,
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
    return reply
      .type('text/html; charset=utf-8')
      .header('Cache-Control', 'no-cache')
      .send(await readPage(isSitePath(path) ? 'site.html' : 'index.html'));
  });
  for (const path of ['/', appBase])
    app.get(path, (_request, reply) => reply.redirect(`${appBase}/`));
}
