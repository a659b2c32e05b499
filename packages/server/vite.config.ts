import { readFileSync } from 'node:fs';
import { defineConfig, type Plugin } from 'vite';
import { fromSource } from '../../vite.source.ts';

/**
 * Workspace links and `overrides` do not reach an installed package, so the server is bundled.
 * Only the root's dependencies stay outside: they are native, or read files of their own.
 */
const { dependencies } = JSON.parse(
  readFileSync(new URL('../../package.json', import.meta.url), 'utf8'),
) as { dependencies: Record<string, string> };

/** Outside `node_modules`, Node warns of this old call on stderr, in the middle of the JSON log. */
const withoutBufferConstructor: Plugin = {
  name: 'without-buffer-constructor',
  transform: (code, id) =>
    id.includes('/archiver-utils/')
      ? code.replace('new Buffer(source)', 'Buffer.from(source)')
      : null,
};

export default defineConfig({
  ...fromSource,
  plugins: [withoutBufferConstructor],
  ssr: { ...fromSource.ssr, noExternal: true, external: Object.keys(dependencies) },
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    rolldownOptions: {
      input: {
        cli: 'src/hosts/cli/main.ts',
        sheetWorker: 'src/hosts/node/sheetWorker.ts',
        sqliteThread: 'src/hosts/node/sqliteThread.js',
        importWorker: 'src/hosts/node/importWorker.ts',
      },
      // Flat, so that every chunk finds the workers beside itself.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
