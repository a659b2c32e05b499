import { execFile } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { onTestFinished } from 'vitest';
import { scratchDirectory } from '../../scenarios/testing/program.ts';
import { root } from '../../scripts/run.js';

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

/** Copies an example out of the checkout, with the tarballs where it expects them. */
export function copyExample(name) {
  const away = scratchDirectory();
  const example = join(away, 'examples', name);
  cpSync(join(root, 'dist'), join(away, 'dist'), { recursive: true });
  cpSync(join(root, 'examples', name), example, {
    recursive: true,
    filter: (path) => !/(node_modules|dist|\.next|package-lock\.json)$/.test(path),
  });
  return example;
}

/** A plain file server on a free loopback port, until the test ends. Gives its origin. */
export function serveFolder(folder, prefix = '/') {
  const server = Fastify({ forceCloseConnections: true }).register(fastifyStatic, {
    root: folder,
    prefix,
  });
  onTestFinished(() => server.close());
  return server.listen({ port: 0, host: '127.0.0.1' });
}
