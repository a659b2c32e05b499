// Readies a checkout: `node scripts/setup.js [build] [browser]`. It always installs if need be.
// It runs before anything is installed, so it and what it imports use Node alone.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser, installBrowser } from './browser.js';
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

/**
 * Does a step unless its stamp shows that it was done for these very inputs.
 * @param {string} stamp
 * @param {string[]} inputs
 * @param {() => void} step
 */
function unlessCurrent(stamp, inputs, step) {
  const hash = createHash('sha256');
  for (const input of inputs) hash.update(input).update(readFileSync(join(root, input)));
  const digest = hash.digest('hex');
  const path = join(root, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === digest) return;
  step();
  writeFileSync(path, digest);
}

const wanted = process.argv.slice(2);

// npm's own record is newer than the lock file exactly when the installed tree follows it.
const installed = join(root, 'node_modules/.package-lock.json');
if (
  !existsSync(installed) ||
  statSync(installed).mtimeMs < statSync(join(root, 'package-lock.json')).mtimeMs
) {
  console.log('Installing dependencies…');
  run('npm', ['ci', '--include=dev', '--no-audit', '--no-fund']);
}

if (wanted.includes('build')) {
  const inputs = ['package-lock.json', 'vite.source.ts', ...sourcesIn('packages')];
  for (const name of ['server', 'admin']) {
    unlessCurrent(`packages/${name}/dist/.sources`, inputs, () => {
      console.log(`Building ${name}…`);
      run('npm', ['run', '--silent', 'build', '--workspace', `packages/${name}`]);
    });
  }
}

if (wanted.includes('browser') && !(await findBrowser())) installBrowser();
