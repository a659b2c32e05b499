import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'vite';
import { expect, test } from 'vitest';
import { scratchDirectory } from '../scenarios/testing/program.ts';
import { root } from '../scripts/run.js';
import { command, install } from './testing/outside.ts';

const LIBRARIES = ['domain', 'api-client', 'ui'];

function tarballOf(name) {
  const file = readdirSync(join(root, 'dist')).find((one) => one.startsWith(`biopark-${name}-`));
  return join(root, 'dist', file);
}

test.each(LIBRARIES)('the tarball of %s is fit to publish', async (name) => {
  const tarball = tarballOf(name);
  expect(await command(root, ['npx', 'publint', '--strict', tarball])).toContain('All good');
  expect(await command(root, ['npx', 'attw', '--profile', 'esm-only', tarball])).toContain('🟢');
  const listed = (await command(root, ['tar', '-tzf', tarball])).split('\n');
  expect(listed).toEqual(
    expect.arrayContaining(['README.md', 'LICENSE', 'CHANGELOG.md'].map((one) => `package/${one}`)),
  );
});

/** A checkout in which nothing is built. It borrows the installed packages. */
function unbuiltCheckout() {
  const checkout = scratchDirectory();
  const files = ['package.json', 'package-lock.json', 'tsconfig.base.json', 'scripts', 'packages'];
  for (const name of files)
    cpSync(join(root, name), join(checkout, name), {
      recursive: true,
      filter: (path) => !/(node_modules|dist)$/.test(path),
    });
  mkdirSync(join(checkout, 'node_modules'));
  for (const name of readdirSync(join(root, 'node_modules'))) {
    const [from, to] = [root, checkout].map((folder) => join(folder, 'node_modules', name));
    if (name === '@biopark' || name === '.package-lock.json')
      cpSync(from, to, { recursive: true, verbatimSymlinks: true });
    else symlinkSync(from, to);
  }
  return checkout;
}

test('npm pack in a package builds it, and domain before it', { timeout: 300_000 }, async () => {
  const folder = join(unbuiltCheckout(), 'packages/api-client');
  const [{ files }] = JSON.parse(await command(folder, ['npm', 'pack', '--json']));
  expect(files.map(({ path }) => path)).toEqual(
    expect.arrayContaining(['dist/index.js', 'dist/index.d.ts']),
  );
});

/** An empty project that has installed the tarballs. */
async function consumer(...packages) {
  const project = scratchDirectory();
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  await install(project, ...LIBRARIES.map(tarballOf), ...packages);
  return project;
}

test(
  'the declarations pass under nodenext without skipLibCheck',
  { timeout: 600_000 },
  async () => {
    // styled-components' own declarations name Node's streams.
    const project = await consumer(
      'typescript@6.0',
      '@types/node@20',
      '@types/react',
      '@types/react-dom',
    );
    writeFileSync(
      join(project, 'all.ts'),
      [...LIBRARIES, 'domain/schemas']
        .map((name, index) => `export * as library${index} from '@biopark/${name}';\n`)
        .join(''),
    );
    const strictly = '--noEmit --strict --module nodenext --types node --skipLibCheck false';
    expect(await command(project, ['npx', 'tsc', ...strictly.split(' '), 'all.ts'])).toBe('');
  },
);

test("the README's steps for jsdom give a passing test", { timeout: 600_000 }, async () => {
  const readme = readFileSync(join(root, 'packages/ui/README.md'), 'utf8');
  const [, packages, name, source] =
    /## Testing with jsdom[^]*?npm install (.+)[^]*?```tsx\n\/\/ (\S+)\n([^]*?)```/.exec(readme);
  const project = await consumer();
  await install(project, ...packages.split(' '));
  writeFileSync(join(project, name), source);
  const report = await command(project, ['npx', 'vitest', 'run'], { NO_COLOR: '1' });
  expect(report).toMatch(/Tests +1 passed/);
});

/** In gzipped kB: the widget, the provider and their dependencies, without the peers. */
const BUDGETS = {
  AuditTabs: 43,
  BillTable: 47,
  LabChecklistTree: 11,
  SmsPasswordDialog: 65,
  UploadSlot: 14,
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
      .map((id) => /packages\/ui\/dist\/.+\/(\w+)\.js$/.exec(id)?.[1])
      .filter((name) => name in BUDGETS);
    expect(widgets).toEqual([widget]);
    const size = first.reduce((sum, { code }) => sum + gzipSync(code).length, 0) / 1000;
    expect(size).toBeLessThanOrEqual(budget);
  },
);
