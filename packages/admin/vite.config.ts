import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { brotliCompressSync, gzipSync } from 'node:zlib';
import { defineConfig, type BuildEnvironmentOptions, type Plugin } from 'vite';
import { fromSource } from '../../vite.source.ts';
import { browserFloor } from './browserFloor.ts';
import { siteInDevelopment } from './siteInDevelopment.ts';
import locales from '@react-aria/optimize-locales-plugin';
import react from '@vitejs/plugin-react';

/** Writes `.gz` and `.br` beside each script, for the server to send as they are. */
const precompress: Plugin = {
  name: 'precompress',
  writeBundle({ dir = '' }, bundle) {
    for (const name of Object.keys(bundle).filter((file) => /\.(js|css)$/.test(file))) {
      const path = join(dir, name);
      const content = readFileSync(path);
      writeFileSync(`${path}.gz`, gzipSync(content, { level: 9 }));
      writeFileSync(`${path}.br`, brotliCompressSync(content));
    }
  },
};

/**
 * react-router ships as one file, where `forwardRef`, `memo` and a `displayName` make each component
 * count as used. Marked pure, the links, forms and data router that no page has can be left out.
 */
const shakeRouter: Plugin = {
  name: 'shake-router',
  apply: 'build',
  transform: {
    filter: { id: /node_modules\/react-router\// },
    handler: (code) =>
      code
        .replace(
          /^(var \w+ = )(React\d*\.(forwardRef|memo|createContext)\()/gm,
          '$1/* @__PURE__ */ $2',
        )
        .replace(/^\w+\.displayName = .*/gm, ''),
  },
};

/**
 * axios would bring four modules that never run: the fetch adapter, since in a browser it always
 * picks XMLHttpRequest; the cancel token, since the client uses signals; the names of statuses; and
 * the turning of a form into JSON.
 */
const shakeAxios: Plugin = {
  name: 'shake-axios',
  apply: 'build',
  load: {
    filter: {
      id: /node_modules\/axios\/lib\/\w+\/(fetch|CancelToken|HttpStatusCode|formDataToJSON)\.js$/,
    },
    handler: () =>
      'export default undefined; export const getFetch = () => false, isFetchAdapter = () => false;',
  },
};

/** Nearly every screen is a list, so that chunk starts beside the entry and not after it. */
const preloadListChunk: Plugin = {
  name: 'preload-list-chunk',
  transformIndexHtml: (_html, { bundle = {} }) =>
    Object.values(bundle)
      .filter(({ name }) => name === 'list')
      .map(({ fileName }) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', href: `./${fileName}` },
        injectTo: 'head',
      })),
};

/** Chrome compiles a script with this first line on another thread as it arrives, and not bit by bit as it runs. */
const compileEagerly: Plugin = {
  name: 'compile-eagerly',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && (file.isEntry || file.name === 'list'))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** Drops the spaces and comments of styled-components' templates, which a minifier takes for text. */
const minifiedStyles = {
  plugins: {
    styledComponents: { displayName: false, ssr: false, transpileTemplateLiterals: false },
  },
};

/** Short names: the entry lists every chunk, and all that it holds loads on every page. */
const HASHED = 'assets/[hash:7].js';

/** The public site is built apart, with `--mode site`, so that visitors load no admin code. */
const site: BuildEnvironmentOptions = {
  emptyOutDir: false,
  manifest: '.vite/site.json',
  chunkSizeWarningLimit: 600,
  rolldownOptions: { input: 'site.html' },
};

const admin: BuildEnvironmentOptions = {
  manifest: true,
  modulePreload: { polyfill: false },
  // The entry is large on purpose: all of it is needed before anything shows.
  chunkSizeWarningLimit: 600,
  rolldownOptions: {
    output: {
      chunkFileNames: HASHED,
      codeSplitting: {
        groups: [
          { name: 'shell', tags: ['$initial'], priority: 1 },
          // Left alone, what every list needs falls into some thirty chunks that compress badly.
          {
            name: 'list',
            test: /[\\/](Toasts|send|EditableList|useListController|useDeletion|foldable|SheetButtons|Tag|Figures|money)\.tsx?$|[\\/]app[\\/]lists[\\/]/,
          },
          { name: 'bills', test: /[\\/](billColumns|BillStateTag|BillSummary)\.tsx$/ },
        ],
      },
    },
  },
};

export default defineConfig(({ command, mode }) => ({
  ...fromSource,
  // Relative when built, so that one build serves under any base.
  base: command === 'build' ? './' : '/bio-loans-mg/',
  logLevel: command === 'build' ? 'warn' : 'info',
  oxc: command === 'build' ? minifiedStyles : undefined,
  plugins: [
    react(),
    { ...locales.vite({ locales: ['zh-CN'] }), enforce: 'pre' },
    browserFloor(),
    shakeRouter,
    shakeAxios,
    preloadListChunk,
    compileEagerly,
    precompress,
    siteInDevelopment,
  ],
  build: mode === 'site' ? site : admin,
  server: { proxy: { '/bio-loans/': 'http://127.0.0.1:8080' } },
}));
