import type { TestProjectConfiguration } from 'vitest/config';
import { fromSource } from './vite.source.ts';

const inNode = (name: string, include: string): TestProjectConfiguration => ({
  ...fromSource,
  test: { name, include: [include], testTimeout: 60_000, hookTimeout: 60_000 },
});

export const projects: TestProjectConfiguration[] = [
  inNode('rules', 'packages/{domain,api-client,ui,admin}/src/**/*.test.{ts,tsx}'),
  inNode('handlers', 'packages/server/src/**/*.test.ts'),
];
