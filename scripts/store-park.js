// Stores a small park in the present version's format, for later versions' tests to open.
// Run it for a release: `node scripts/store-park.js`. A released version's folder never changes.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Database from 'libsql';
import { root, run } from './run.js';

const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
const folder = join(root, 'samples/parks', version);
const data = mkdtempSync(join(tmpdir(), 'biopark-'));

/** @param {string[]} args */
const biopark = (...args) =>
  run('node', ['bin/biopark.js', ...args, '--data', data], { DATABASE_URL: '' });

run('node', ['scripts/setup.js', 'build']);
mkdirSync(folder, { recursive: true });
biopark('seed', '--companies', '8', '--months', '2');
biopark('backup', join(folder, 'park.backup'));

const database = new Database(join(data, 'park.db'));
const [waterBills] = database
  .prepare(
    `select count(*) as total,
      printf('%.2f', sum(cost) / 100.0) as costSum, printf('%.2f', sum(paid) / 100.0) as paidSum
    from bills where family = 'water' and deleted_at is null`,
  )
  .all();
database.prepare('vacuum into ?').run([join(data, 'whole.db')]);
database.close();

const account = { username: 'finance', password: 'Demo2026' };
writeFileSync(
  join(folder, 'expected.json'),
  `${JSON.stringify({ account, waterBills }, null, 2)}\n`,
);
writeFileSync(join(folder, 'park.db.gz'), gzipSync(readFileSync(join(data, 'whole.db'))));
rmSync(data, { recursive: true });
