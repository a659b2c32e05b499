import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { onTestFinished } from 'vitest';

/** Runs a command as it would run in a stranger's shell, without what `npm run` tells its scripts. */
export async function command(cwd, [file, ...args], extra = {}) {
  const env = Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|NODE_ENV|VITEST)/.test(name),
    ),
  );
  const options = { cwd, env: { ...env, ...extra }, maxBuffer: 2 ** 26 };
  const { stdout } = await promisify(execFile)(file, args, options).catch((error) => {
    throw new Error(`${error.message}\n${error.stdout}`);
  });
  return stdout;
}

export const install = (cwd, ...packages) =>
  command(cwd, ['npm', 'install', '--no-audit', '--no-fund', '--prefer-offline', ...packages]);

/** A plain file server on a free loopback port, until the test ends. Gives its origin. */
export function serveFolder(root, prefix = '/') {
  const server = Fastify({ forceCloseConnections: true }).register(fastifyStatic, { root, prefix });
  onTestFinished(() => server.close());
  return server.listen({ port: 0, host: '127.0.0.1' });
}
