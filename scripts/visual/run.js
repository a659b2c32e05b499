// Compares screenshots of the stories between a git revision and the working tree.
// npm run visual -- [revision] [--only part-of-a-title] [--theme dark]
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { chromium } from 'playwright';
import { launchOptions } from '../browser.js';
import { root, run } from '../run.js';
import { compare } from './compare.js';
import { reportPage } from './report.js';
import { walk } from './walk.js';

const {
  values: options,
  positionals: [revision = 'HEAD'],
} = parseArgs({
  allowPositionals: true,
  options: { only: { type: 'string' }, theme: { type: 'string' } },
});

const output = join(root, 'visual');
const scratch = mkdtempSync(join(tmpdir(), 'biopark-visual-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** @param {string} checkout @param {string} side */
function buildCatalogue(checkout, side) {
  const into = join(scratch, 'sites', side);
  run('npm', ['--prefix', checkout, 'run', 'build-storybook', '--', '--quiet', '-o', into]);
}

// The revision gets its own dependencies, since they too decide how it looks.
const past = join(scratch, 'checkout');
mkdirSync(past);
run('git', ['archive', '--output', join(scratch, 'checkout.tar'), revision]);
run('tar', ['-xf', join(scratch, 'checkout.tar'), '-C', past]);
run('npm', [
  '--prefix',
  past,
  'ci',
  '--include=dev',
  '--ignore-scripts',
  '--no-audit',
  '--no-fund',
]);
buildCatalogue(past, 'before');
buildCatalogue(root, 'after');

const server = Fastify().register(fastifyStatic, { root: join(scratch, 'sites') });
const origin = await server.listen({ port: 0, host: '127.0.0.1' });
const browser = await chromium.launch(await launchOptions());
rmSync(output, { recursive: true, force: true });

/** @type {Map<string, string>} */
const labels = new Map();

/** @param {string} side */
async function photograph(side) {
  mkdirSync(join(output, side), { recursive: true });
  const page = await browser.newPage({ locale: 'zh-CN', reducedMotion: 'reduce' });
  for await (const { id, title, name, problems } of walk(page, `${origin}/${side}/`, options)) {
    labels.set(id, `${title} · ${name}`);
    if (problems.length > 0) console.warn(`${side}: ${labels.get(id)}: ${problems[0]}`);
    await page.screenshot({
      path: join(output, side, `${id}.png`),
      animations: 'disabled',
      // A toast leaves on a timer, and after simulated clicks a dialog does not always hand the
      // focus back. Either would be in one picture and not in the other.
      style: `
        [aria-live][data-react-aria-top-layer] { display: none }
        :focus-visible { outline: none !important }`,
    });
  }
}

await Promise.all([photograph('before'), photograph('after')]);
await browser.close();
await server.close();

const changes = compare(output, labels);
writeFileSync(join(output, 'index.html'), reportPage(revision, labels.size, changes));
console.log(`${changes.length} of ${labels.size} stories differ. See visual/index.html`);
