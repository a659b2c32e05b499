import { defineConfig } from 'vite';
import { fromSource } from '../../vite.source.ts';

export default defineConfig({
  ...fromSource,
  logLevel: 'warn',
  build: {
    ssr: true,
    target: 'node20',
    rolldownOptions: {
      input: { cli: 'src/cli/main.ts', sheetWorker: 'src/node/sheetWorker.ts' },
      // Flat, so that every chunk finds the worker beside itself.
      output: { chunkFileNames: '[name]-[hash].js' },
    },
  },
});
