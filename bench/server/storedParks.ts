import { execFileSync } from 'node:child_process';
import { createHash, randomBytes } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { parkDate } from '@biopark/domain/internal';
import { root } from '../../scripts/run.js';
import { postgresSql, postgresUrl, sqliteSql, type Sql } from './databases.ts';
import { onPostgres } from './options.ts';
import { seconds } from './report.ts';

export interface Size {
  name: string;
  companies: number;
  /** Of bills. @default 120 */
  months?: number;
  /** The built checkout whose program seeds and serves the park. @default this one */
  checkout?: string;
}

export const CACHE = join(root, 'node_modules/.cache/biopark-bench');

/** The PostgreSQL database of each folder that has one. */
const databases = new Map<string, string>();

export const binOf = (checkout = root): string => join(checkout, 'bin/biopark.js');

export function environmentOf(data: string): NodeJS.ProcessEnv {
  const database = databases.get(data);
  const url = database ? postgresUrl(database) : '';
  return { ...process.env, DATABASE_URL: url, BIOPARK_LOG: 'error' };
}

export const sqlOf = (data: string): Sql =>
  databases.has(data) ? postgresSql(databases.get(data)) : sqliteSql(data);

/** After a bulk write, does now what the database would do in the middle of a measurement. */
export const settle = (data: string): Promise<unknown> =>
  sqlOf(data)(databases.has(data) ? 'vacuum analyze' : 'pragma wal_checkpoint(truncate)');

function biopark({ checkout }: Size, data: string, command: string[]): void {
  const start = performance.now();
  execFileSync(process.execPath, [binOf(checkout), ...command, '--data', data], {
    env: environmentOf(data),
  });
  const shown = command.map((word) => basename(word)).join(' ');
  console.log(`\`${shown}\` took ${seconds(performance.now() - start)}.\n`);
}

/** A seeded park is good for today, and for as long as the migrations and seeds stay the same. */
function stamp(checkout = root): string {
  const source = join(checkout, 'packages/server/src');
  const hash = createHash('sha256').update(parkDate(new Date()));
  for (const name of readdirSync(source, { recursive: true, encoding: 'utf8' }).sort())
    if (/(migrations.|seed)[^/\\]*\.ts$/i.test(name)) hash.update(readFileSync(join(source, name)));
  return hash.digest('hex').slice(0, 12);
}

function seededOnSqlite(size: Size): string {
  const { name, companies, months = 120, checkout } = size;
  const folder = join(CACHE, name, stamp(checkout));
  if (existsSync(folder)) return folder;
  rmSync(join(CACHE, name), { recursive: true, force: true });
  biopark(size, `${folder}.new`, `seed --companies ${companies} --months ${months}`.split(' '));
  renameSync(`${folder}.new`, folder);
  return folder;
}

/** The same rows, by way of a backup. The database stays on the server for the next run. */
async function restoredOnPostgres(size: Size, source: string): Promise<string> {
  const [server, folder, backup] = [postgresSql(), `${source}.postgres`, `${source}.backup`];
  const prefix = `biopark_bench_${size.name.replaceAll('-', '')}_`;
  const database = prefix + basename(source);
  const present = await server<{ name: string }>(
    `select datname as name from pg_database where starts_with(datname, '${prefix}')`,
  );
  if (!existsSync(folder) || !present.some(({ name }) => name === database)) {
    for (const { name } of present) await server(`drop database ${name}`);
    if (!existsSync(backup)) biopark(size, source, ['backup', backup]);
    await server(`create database ${prefix}new`);
    databases.set(folder, `${prefix}new`);
    biopark(size, folder, ['restore', backup]);
    await settle(folder);
    await server(`alter database ${prefix}new rename to ${database}`);
  }
  databases.set(folder, database);
  return folder;
}

/** The folder of a seeded park, for work that only reads. */
export async function seeded(size: Size): Promise<string> {
  const folder = seededOnSqlite(size);
  return onPostgres ? restoredOnPostgres(size, folder) : folder;
}

/** For work that writes: gives it the folder of a copy. */
export async function onCopy<Result>(
  size: Size,
  work: (data: string) => Promise<Result>,
): Promise<Result> {
  const source = await seeded(size);
  const data = mkdtempSync(join(tmpdir(), 'biopark-bench-'));
  const copy = `biopark_bench_copy_${randomBytes(4).toString('hex')}`;
  try {
    cpSync(source, data, { recursive: true });
    if (onPostgres) {
      const template = databases.get(source);
      await postgresSql()(`create database ${copy} template ${template} strategy file_copy`);
      databases.set(data, copy);
    }
    return await work(data);
  } finally {
    rmSync(data, { recursive: true });
    if (databases.delete(data)) await postgresSql()(`drop database ${copy} with (force)`);
  }
}
