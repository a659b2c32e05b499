import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { entranceRoutes } from '../../packages/admin/src/accounts/routes.ts';
import { handlers } from '../../packages/server/src/backend/handlers.ts';
import { routes } from '../../packages/admin/src/routing/routes.ts';
import { siteRoutes } from '../../packages/admin/src/website/routes.ts';
import { readSurface, undocumented } from '../../scripts/api/surface.js';
import { root } from '../../scripts/run.js';

const RECORD = join(root, 'docs/public-api.txt');
const recorded = readFileSync(RECORD, 'utf8').split('\n').filter(Boolean);

const { names, props } = readSurface();
const offered = new Set([
  ...names,
  ...handlers.map(({ call }) => `call ${call.path}`),
  ...[...routes, ...entranceRoutes, ...siteRoutes]
    .flatMap(({ path, aliases = [] }) => [path, ...aliases])
    .map((path) => `route ${path.replace(/^\/?/, '/')}`),
]);

test('nothing that was ever offered is gone', () => {
  expect(recorded.filter((line) => !offered.has(line))).toEqual([]);
});

// The record only grows, so that updating it cannot hide a removal.
test('all that is offered is on record (`npm run record` adds it)', async () => {
  const lines = [...new Set([...recorded, ...offered])].toSorted();
  await expect(`${lines.join('\n')}\n`).toMatchFileSnapshot(RECORD);
});

test('every public prop is documented with its default', () => {
  expect(props.length).toBeGreaterThan(0);
  expect(undocumented(props)).toEqual([]);
});
