#!/usr/bin/env node
import { existsSync } from 'node:fs';

const cli = new URL('../packages/server/dist/cli.js', import.meta.url);
if (existsSync(cli)) {
  await import(cli.href);
} else {
  console.error('biopark 尚未构建，请先运行 npm run build');
  process.exitCode = 1;
}
