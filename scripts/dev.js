// The server from source on port 8080, and Vite in front of it. Both reload on change.
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import { createServer } from 'vite';
import { root } from './run.js';

const fromSource = ['--watch', '--import=tsx', '--conditions=biopark-source'];
const server = spawn(
  process.execPath,
  [...fromSource, 'packages/server/src/hosts/cli/main.ts', 'serve', '--demo', '--port', '8080'],
  { cwd: root, stdio: 'inherit' },
);

const vite = await createServer({ root: join(root, 'packages/admin') });
await vite.listen();
console.log('Open the app here; port 8080 serves only the API:');
vite.printUrls();

process.on('exit', () => server.kill());
