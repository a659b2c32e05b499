import type { StorybookConfig } from '@storybook/react-vite';
import { mergeConfig } from 'vite';
import { fromSource } from '../vite.source.ts';

const widgetStories = '../packages/ui/src/**/*.stories.tsx';
const pageStories = './pages/**/*.stories.tsx';

const config: StorybookConfig = {
  framework: '@storybook/react-vite',
  stories: ['./guide/*.mdx', widgetStories, pageStories],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y', '@storybook/addon-vitest'],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  viteFinal: (base) =>
    mergeConfig(base, {
      resolve: fromSource.resolve,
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
