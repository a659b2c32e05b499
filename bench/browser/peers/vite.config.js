import { defineConfig } from 'vite';

export default defineConfig(({ mode }) => ({
  root: `src/${mode}`,
  base: `/${mode}/`,
  logLevel: 'error',
  build: { outDir: `../../dist/${mode}`, emptyOutDir: true },
}));
