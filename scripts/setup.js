// Readies a checkout: `node scripts/setup.js [build] [browser]`. It always installs if need be.
// It runs before anything is installed, so it and what it imports use Node alone.
import { existsSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { findBrowser, installBrowser } from './browser.js';
import { root, run } from './run.js';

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

if (wanted.includes('build')) await import('./build.js');

if (wanted.includes('browser') && !(await findBrowser())) installBrowser();
