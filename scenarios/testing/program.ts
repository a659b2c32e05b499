import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parkDate } from '@biopark/domain/internal';
import Database from 'libsql';
import { inject, onTestFinished } from 'vitest';
import { scryptPasswords } from '../../packages/server/src/hosts/node/scryptPasswords.ts';
import { root } from '../../scripts/run.js';

const bin = join(root, 'bin/biopark.js');

/** Scenarios never touch a database or an SMS sender that the shell happens to name. */
const environment = (extra) => ({
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(BIOPARK_|DATABASE_URL)/.test(name)),
  ),
  ...extra,
});

export const sample = (path) => join(root, 'samples', path);

/** Matches the address of a screen's built code. */
export function chunkOf(name) {
  const manifest = readFileSync(join(root, 'packages/admin/dist/.vite/manifest.json'), 'utf8');
  return new RegExp(Object.values(JSON.parse(manifest)).find((chunk) => chunk.name === name).file);
}

export function scratchDirectory() {
  const directory = mkdtempSync(join(tmpdir(), 'biopark-'));
  onTestFinished(() => rmSync(directory, { recursive: true, force: true }));
  return directory;
}

/** Runs the built command line to its end. */
export const biopark = (args, env = {}) =>
  new Promise((resolve) => {
    execFile(process.execPath, [bin, ...args], { env: environment(env) }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });

/** Starts the built server on a free loopback port. It stops when the test ends, or when told. */
export async function serve(data, { flags = ['--demo'], env = {}, onLog, program = bin } = {}) {
  const server = spawn(
    process.execPath,
    [program, 'serve', '--port', '0', '--data', data, ...flags],
    {
      env: environment(env),
      stdio: ['ignore', 'pipe', onLog ? 'pipe' : 'inherit'],
    },
  );
  if (onLog) createInterface(server.stderr).on('line', onLog);
  const ended = once(server, 'exit');
  const stop = (signal) => {
    server.kill(signal);
    return ended;
  };
  onTestFinished(() => stop());

  let output = '';
  const url = await new Promise((resolve, reject) => {
    server.stdout.on('data', (chunk) => {
      const address = /http:\S+/.exec((output += chunk));
      if (address) resolve(address[0]);
    });
    void ended.then(() => reject(new Error(`The server ended: ${output}`)));
  });
  return { url, output, stop, pid: server.pid };
}

/** The environment of a server whose clock starts at `time`. */
export const clockAt = (time) => ({
  NODE_OPTIONS: `--import=${new URL(`shiftedClock.js?start=${time.getTime()}`, import.meta.url)}`,
});

/** A hash names its own cost, and the real one is a third of a second for each sign-in. */
async function seedWithCheapPasswords(data) {
  await (await serve(data)).stop();
  const hash = await scryptPasswords({ N: 16, r: 8, p: 1 }).hash('Demo2026');
  const database = new Database(join(data, 'park.db'));
  database
    .prepare(`update users set password_hash = ? where password_hash like 'scrypt%'`)
    .run([hash]);
  database.exec('pragma wal_checkpoint(truncate)');
  database.close();
}

/** Serves a demo park of the test's own: a copy of one that each worker seeds once a day. */
export async function serveDemo() {
  const name = `${parkDate(new Date())}-${process.env.VITEST_POOL_ID}`;
  const seeded = join(inject('seededParks'), name);
  if (!existsSync(seeded)) await seedWithCheapPasswords(seeded);
  const data = scratchDirectory();
  cpSync(seeded, data, { recursive: true });
  return serve(data);
}
