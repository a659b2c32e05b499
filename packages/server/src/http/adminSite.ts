import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { OperatorError } from '../backend/refusal.ts';
import type { Settings } from '../node/settings.ts';

/** Serves the built admin app. It is built without a base; the page is told both bases here. */
export async function addAdminSite(
  app: FastifyInstance,
  directory: string,
  { appBase, apiBase }: Settings,
): Promise<void> {
  const readPage = async () =>
    (await readFile(join(directory, 'index.html'), 'utf8'))
      .replace(/<base href="[^"]*"/, `<base href="${appBase}/"`)
      .replace(/(name="api-base" content=")[^"]*/, `$1${apiBase}/`);
  await readPage().catch(() => {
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
  app.get(`${appBase}/*`, async (_request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .header('Cache-Control', 'no-cache')
      .send(await readPage()),
  );
  for (const path of ['/', appBase])
    app.get(path, (_request, reply) => reply.redirect(`${appBase}/`));
}
