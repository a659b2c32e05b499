import { execFileSync, spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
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
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { createApiClient, createTransport, wholeApi, type Transport } from '@biopark/api-client';
import { parkDate } from '@biopark/domain/internal';
import { DEMO_PASSWORD } from '@biopark/server/core';
import { root } from '../../scripts/run.js';
import { count, seconds } from './report.ts';
import Database from 'libsql';

export const SIZES = [
  { name: 'tenth', companies: 100 },
  { name: 'full', companies: 1000 },
] as const;

export interface Size {
  name: string;
  companies: number;
  /** Of bills. @default 120 */
  months?: number;
}

export type Client = ReturnType<typeof wholeApi> & Pick<Transport, 'send'> & { token: string };

export interface RunningPark {
  pid: number;
  origin: string;
  /** Such as `83,000 bills`. */
  label: string;
  bills: number;
  /** A connection of the benchmark's own. */
  database: Database.Database;
  as(username: string): Promise<Client>;
}

const CACHE = join(root, 'node_modules/.cache/biopark-bench');
const BIN = join(root, 'bin/biopark.js');
const env = { ...process.env, DATABASE_URL: '', BIOPARK_LOG: 'error' };

/** A seeded park is good for today, and for as long as the migrations and seeds stay the same. */
function stamp(): string {
  const source = join(root, 'packages/server/src');
  const hash = createHash('sha256').update(parkDate(new Date()));
  for (const name of readdirSync(source, { recursive: true, encoding: 'utf8' }).sort())
    if (/(migrations.|seed)[^/\\]*\.ts$/i.test(name)) hash.update(readFileSync(join(source, name)));
  return hash.digest('hex').slice(0, 12);
}

function seeded({ name, companies, months = 120 }: Size): string {
  const folder = join(CACHE, name, stamp());
  if (existsSync(folder)) return folder;
  rmSync(join(CACHE, name), { recursive: true, force: true });
  const start = performance.now();
  const size = ['--companies', String(companies), '--months', String(months)];
  execFileSync(process.execPath, [BIN, 'seed', ...size, '--data', `${folder}.new`], { env });
  renameSync(`${folder}.new`, folder);
  console.log(`\`seed ${size.join(' ')}\` took ${seconds(performance.now() - start)}.\n`);
  return folder;
}

async function originOf(output: NodeJS.ReadableStream): Promise<string> {
  for await (const line of createInterface(output)) {
    const origin = /http:\/\/[^/]+/.exec(line)?.[0];
    if (origin) return origin;
  }
  throw new Error('The server did not start');
}

/** Gives work a new server on a park's folder. */
export async function serving<Result>(
  data: string,
  work: (park: RunningPark) => Promise<Result>,
  settings: Record<string, string> = {},
): Promise<Result> {
  const server = spawn(process.execPath, [BIN, 'serve', '--demo', '--port', '0', '--data', data], {
    env: { ...env, ...settings },
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const ended = once(server, 'exit');
  const database = new Database(join(data, 'park.db'));
  // The server's first chores may be writing.
  database.exec('pragma busy_timeout = 10000');
  try {
    const origin = await originOf(server.stdout);
    const baseUrl = `${origin}/bio-loans/`;
    const [bills] = database.prepare('select count(*) from bills').pluck().all() as [number];
    return await work({
      pid: server.pid ?? 0,
      origin,
      label: `${count(bills)} bills`,
      bills,
      database,
      async as(username) {
        const { login } = createApiClient({ baseUrl }).accounts;
        const { token } = await login({ username, password: DEMO_PASSWORD });
        const transport = createTransport({ baseUrl, getToken: () => token });
        return { ...wholeApi(transport), send: transport.send, token };
      },
    });
  } finally {
    database.close();
    server.kill();
    await ended;
  }
}

/** For work that only reads. */
export const servingSeeded = <Result>(size: Size, work: (park: RunningPark) => Promise<Result>) =>
  serving(seeded(size), work);

/** For work that writes: gives it the folder of a copy. */
export async function onCopy<Result>(
  size: Size,
  work: (data: string) => Promise<Result>,
): Promise<Result> {
  const data = mkdtempSync(join(tmpdir(), 'biopark-bench-'));
  try {
    cpSync(seeded(size), data, { recursive: true });
    return await work(data);
  } finally {
    rmSync(data, { recursive: true });
  }
}
