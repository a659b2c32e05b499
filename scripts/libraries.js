// Builds libraries afresh: `node scripts/libraries.js [pack] [NAME…]`. Without a name it builds all
// three. With `pack`, it also writes their tarballs to dist/.
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { markClientModules } from './clientBoundary.js';
import { root, run } from './run.js';

const LIBRARIES = ['domain', 'api-client', 'ui'];
const named = LIBRARIES.filter((name) => process.argv.includes(name));
const wanted = named.length > 0 ? named : LIBRARIES;

/**
 * The compiler infers styled components' types from a path that `nodenext` cannot find as written.
 * @param {string} dist
 */
function completeTypePaths(dist) {
  for (const name of readdirSync(dist, { recursive: true, encoding: 'utf8' })) {
    if (!name.endsWith('.d.ts')) continue;
    const file = join(dist, name);
    const text = readFileSync(file, 'utf8');
    writeFileSync(file, text.replace(/"(styled-components\/dist\/[\w/]+)"/g, '"$1.js"'));
  }
}

// `domain` is always built, and first: the other two compile against it.
for (const name of new Set(['domain', ...wanted])) {
  const folder = `packages/${name}`;
  rmSync(join(root, folder, 'dist'), { recursive: true, force: true });
  run('node', ['node_modules/typescript/bin/tsc', '-p', `${folder}/tsconfig.build.json`]);
  if (name === 'ui') {
    markClientModules(join(root, folder, 'dist/index.js'));
    completeTypePaths(join(root, folder, 'dist'));
  }
}

if (process.argv.includes('pack')) {
  mkdirSync(join(root, 'dist'), { recursive: true });
  run('npm', [
    'pack',
    // Each package's `prepack` would build it again.
    '--ignore-scripts',
    '--loglevel=warn',
    '--pack-destination',
    'dist',
    ...wanted.flatMap((name) => ['--workspace', `packages/${name}`]),
  ]);
}
