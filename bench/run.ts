// `npm run bench -- [part…] [--size tenth|full]` measures the built program and prints Markdown.
import { cpus, totalmem } from 'node:os';
import { parseArgs } from 'node:util';
import { browser } from './browser/compare.ts';
import { growth } from './server/growth.ts';
import { lists } from './server/lists.ts';
import { load } from './server/load.ts';
import { month } from './server/month.ts';
import { SIZES, type Size } from './server/parks.ts';
import { sheets } from './server/sheets.ts';
import { sorted } from './server/sorted.ts';
import { stalls } from './server/stalls.ts';

const parts: Record<string, (sizes: Size[]) => Promise<void>> = {
  browser,
  lists,
  sorted,
  growth,
  sheets,
  month,
  stalls,
  load,
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { size: { type: 'string' } },
});
const sizes = SIZES.filter(({ name }) => name === (values.size ?? name));
const names = positionals.length > 0 ? positionals : Object.keys(parts);
if (sizes.length === 0 || names.some((name) => !(name in parts))) {
  console.error(`Usage: npm run bench -- [${Object.keys(parts).join(' ')}] [--size tenth|full]`);
  process.exit(1);
}

const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(`Measured on ${machine}, with Node ${process.versions.node}.\n`);
for (const name of names) await parts[name]?.(sizes);
