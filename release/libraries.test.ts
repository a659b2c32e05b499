import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { root } from '../scripts/run.js';
import { command } from './testing/outside.ts';

test.each(['domain', 'api-client', 'ui'])('the tarball of %s is fit to publish', async (name) => {
  const file = readdirSync(join(root, 'dist')).find((one) => one.startsWith(`biopark-${name}-`));
  const tarball = join(root, 'dist', file);
  expect(await command(root, ['npx', 'publint', '--strict', tarball])).toContain('All good');
  expect(await command(root, ['npx', 'attw', '--profile', 'esm-only', tarball])).toContain('🟢');
  const listed = (await command(root, ['tar', '-tzf', tarball])).split('\n');
  expect(listed).toEqual(
    expect.arrayContaining(['README.md', 'LICENSE', 'CHANGELOG.md'].map((one) => `package/${one}`)),
  );
});

/** In gzipped kB: the widget, the provider and their dependencies, without the peers. */
const BUDGETS = {
  AuditTabs: 43,
  BillTable: 37,
  LabChecklistTree: 11,
  SmsPasswordDialog: 65,
  UploadSlot: 13,
};

/** Bundles one import from the built library. Gives the chunks that load at once. */
async function bundle(widget) {
  const entry = join(root, 'one-widget.js');
  const { output } = await build({
    root,
    configFile: false,
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"production"' },
    plugins: [
      {
        name: 'one-widget',
        resolveId: (id) => (id === entry ? id : null),
        load: (id) =>
          id === entry ? `export { BioparkProvider, ${widget} } from '@biopark/ui';` : null,
      },
    ],
    build: {
      write: false,
      rolldownOptions: {
        input: entry,
        preserveEntrySignatures: 'allow-extension',
        external: /^(react|react-dom|styled-components)($|\/)/,
      },
    },
  });
  const withImports = (chunk) => [
    chunk,
    ...output.filter(({ fileName }) => chunk.imports.includes(fileName)).flatMap(withImports),
  ];
  return [...new Set(withImports(output.find(({ isEntry }) => isEntry)))];
}

test.each(Object.entries(BUDGETS))(
  '%s brings no other widget and stays within %i kB',
  async (widget, budget) => {
    const first = await bundle(widget);
    const widgets = first
      .flatMap(({ moduleIds }) => moduleIds)
      .map((id) => /packages\/ui\/dist\/\w+\/(\w+)\.js$/.exec(id)?.[1])
      .filter((name) => name in BUDGETS);
    expect(widgets).toEqual([widget]);
    const size = first.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
    expect(size).toBeLessThanOrEqual(budget);
  },
);
