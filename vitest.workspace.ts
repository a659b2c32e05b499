import { availableParallelism } from 'node:os';
import { storybookTest } from '@storybook/addon-vitest/vitest-plugin';
import { playwright } from '@vitest/browser-playwright';
import type { TestProjectConfiguration } from 'vitest/config';
import type { ProjectConfig } from 'vitest/node';
import { launchOptions } from './scripts/browser.js';
import { fromSource } from './vite.source.ts';

const inNode = (name: string, include: string, more?: ProjectConfig): TestProjectConfiguration => ({
  ...fromSource,
  test: {
    name,
    include: [include],
    testTimeout: 120_000,
    hookTimeout: 60_000,
    expect: { poll: { timeout: 15_000 } },
    ...more,
  },
});

// Vitest leaves one core idle by default, which on two cores is half of them.
export const maxWorkers = Math.max(2, availableParallelism() - 1);

const globalSetup = 'packages/server/src/testing/globalSetup.ts';

/** Without isolation, modules load once for each worker and not for each file. */
const withParks = { globalSetup, isolate: false };

export const projects: TestProjectConfiguration[] = [
  inNode('rules', 'packages/{domain,api-client,ui,admin}/src/**/*.test.{ts,tsx}'),
  inNode('catalogue', '.storybook/checks/*.test.ts'),
  inNode('handlers', 'packages/server/src/**/*.test.ts', withParks),
  {
    plugins: [storybookTest({ configDir: '.storybook' })],
    test: {
      name: 'stories',
      testTimeout: 60_000,
      maxWorkers,
      // After the others, so that two browsers never compete for a small machine.
      sequence: { groupOrder: 1 },
      // One page for all files: the libraries load and the demo park is seeded once, not for each.
      isolate: false,
      browser: {
        enabled: true,
        headless: true,
        screenshotFailures: false,
        provider: playwright({
          launchOptions: await launchOptions(),
          contextOptions: { locale: 'zh-CN', timezoneId: process.env.TZ },
        }),
        instances: [{ browser: 'chromium' }],
      },
    },
  },
  inNode('scenarios', 'scenarios/**/*.test.ts', withParks),
  // It needs what `npm run test:release` builds.
  ...(process.env.BIOPARK_RELEASE
    ? [inNode('release', 'release/**/*.test.ts', { globalSetup })]
    : []),
];
