import { defineConfig } from 'vitest/config';
import { maxWorkers, projects } from './vitest.workspace.ts';

export default defineConfig({ test: { projects, maxWorkers } });
