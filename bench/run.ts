// `npm run bench -- [part…] [option…]` measures the built program and prints Markdown.
import { cpus, totalmem } from 'node:os';
import { browser } from './browser/compare.ts';
import { screens } from './browser/screens.ts';
import { describePostgres } from './server/databases.ts';
import { growth } from './server/growth.ts';
import { lists } from './server/lists.ts';
import { load } from './server/load.ts';
import { month } from './server/month.ts';
import { onPostgres, options, partNames } from './server/options.ts';
import { SIZES, type Size } from './server/parks.ts';
import { sheets } from './server/sheets.ts';
import { sorted } from './server/sorted.ts';
import { stalls } from './server/stalls.ts';

const parts: Record<string, (sizes: Size[]) => Promise<void>> = {
  browser,
  screens,
  lists,
  sorted,
  growth,
  sheets,
  month,
  stalls,
  load,
};

const USAGE = `Usage: npm run bench -- [${Object.keys(parts).join(' ')}]
  --size tenth|full
  --database sqlite|postgres  postgres is the server that TEST_DATABASE_URL names
  --case PATTERN              stalls runs only the cases that match
  --against COMMIT            load and screens also run that commit's program`;

const sizes = SIZES.filter(({ name }) => name === (options.size ?? name));
const names = partNames.length > 0 ? partNames : Object.keys(parts);
const hasDatabase = onPostgres ? process.env.TEST_DATABASE_URL : options.database === 'sqlite';
if (sizes.length === 0 || !hasDatabase || names.some((name) => !(name in parts))) {
  console.error(USAGE);
  process.exit(1);
}

const machine = `${cpus().length} cores of ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GB`;
const database = onPostgres ? await describePostgres() : 'SQLite';
console.log(`Measured on ${machine}, with Node ${process.versions.node} and ${database}.\n`);
for (const name of names) await parts[name]?.(sizes);
