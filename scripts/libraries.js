// Builds the three libraries afresh. With `pack`, it also writes their tarballs to dist/.
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { root, run } from './run.js';

// In this order: the other two compile against the built `domain`.
const folders = ['domain', 'api-client', 'ui'].map((name) => `packages/${name}`);
const workspaces = folders.flatMap((folder) => ['--workspace', folder]);

for (const folder of folders) rmSync(join(root, folder, 'dist'), { recursive: true, force: true });
run('npm', ['run', '--silent', 'build', ...workspaces]);

if (process.argv.includes('pack')) {
  mkdirSync(join(root, 'dist'), { recursive: true });
  run('npm', ['pack', '--loglevel=warn', '--pack-destination', 'dist', ...workspaces]);
}
