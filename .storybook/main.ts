import { readFileSync } from 'node:fs';
import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { fromSource } from '../vite.source.ts';
import { widgetDocsPlugin } from './docs/readWidgets.ts';

const widgetStories = '../packages/ui/src/**/*.stories.tsx';

/** Stories are listed in the order of their files, so the screens' files go in the menu's order. */
const screens = JSON.parse(
  readFileSync(new URL('guide/screens.json', import.meta.url), 'utf8'),
) as { file?: string }[];
const pageStories = [
  ...new Set(['./pages/*.stories.tsx', ...screens.flatMap(({ file }) => file ?? [])]),
  './pages/**/*.stories.tsx',
];

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./guide/*.mdx', widgetStories, ...pageStories],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  // It misses inherited props and methods; `widgetDocsPlugin` asks the compiler.
  typescript: { reactDocgen: false },
  viteFinal: (base) =>
    mergeConfig(base, {
      resolve: fromSource.resolve,
      plugins: [widgetDocsPlugin],
      // Left alone, the preview is some 470 files. Each frame of a docs page asks for them all at
      // once, which is more than Chromium lets one page have under way.
      build: {
        rolldownOptions: {
          output: { codeSplitting: { groups: [{ name: 'preview', tags: ['$initial'] }] } },
        },
      },
      // Found late, a dependency would reload the page in the middle of a test.
      optimizeDeps: {
        entries: [
          '.storybook/preview.tsx',
          '.storybook/pages/**/*.stories.tsx',
          'packages/ui/src/**/*.stories.tsx',
        ],
      },
    }),
};

export default config;
