// Builds the server and the admin, each only if its sources changed. It is also npm's `prepare`.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

/**
 * @param {string} path
 * @returns {string[]}
 */
function sourcesIn(path) {
  return readdirSync(join(root, path), { withFileTypes: true }).flatMap((entry) => {
    if (/^(dist|node_modules|testing)$|\.(test|stories)\./.test(entry.name)) return [];
    return entry.isDirectory() ? sourcesIn(join(path, entry.name)) : join(path, entry.name);
  });
}

const hash = createHash('sha256');
for (const input of ['package-lock.json', 'vite.source.ts', ...sourcesIn('packages')])
  hash.update(input).update(readFileSync(join(root, input)));
const digest = hash.digest('hex');

for (const name of ['server', 'admin']) {
  const stamp = join(root, `packages/${name}/dist/.sources`);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) continue;
  // Not on standard output, where `npm pack` prints the tarball's name.
  console.error(`Building ${name}…`);
  run('npm', ['run', '--silent', 'build', '--workspace', `packages/${name}`]);
  writeFileSync(stamp, digest);
}
