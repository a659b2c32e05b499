import { randomUUID } from 'node:crypto';
import { appendFileSync, existsSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { inject } from 'vitest';
import { seedDemo } from '../demo/seedDemo.ts';
import { loadKeyPair } from '../hosts/http/envelope.ts';
import { backUp } from '../hosts/node/backup/backUp.ts';
import { restore } from '../hosts/node/backup/restore.ts';
import { openPark } from '../hosts/node/openPark.ts';
import { scryptPasswords } from '../hosts/node/scryptPasswords.ts';
import { readSettings } from '../hosts/node/settings.ts';
import { newId } from '../platform/db/ids.ts';
import { newLocation } from './locations.ts';

export const SEEDED_AT = Date.parse('2026-03-18T02:00:00Z');
export const cheapPasswords = scryptPasswords({ N: 16, r: 8, p: 1 });

/** The clock stands still, so only this worker's count can put its ids after another worker's seed. */
function countPast(path) {
  const last = readFileSync(`${path}.ids`, 'utf8').split('\n').toSorted().at(-1);
  while (newId(new Date(SEEDED_AT)) < last);
  return path;
}

/** A demo park as a backup, made once for each size: restoring is much quicker than seeding. */
async function seededBackup(size) {
  const path = join(inject('seededParks'), `${size.companies}-${size.months}.backup`);
  if (existsSync(path)) return countPast(path);
  const location = await newLocation();
  const settings = readSettings({ DATABASE_URL: location.databaseUrl });
  const { store, services } = await openPark(location.directory, settings);
  const now = () => new Date(SEEDED_AT);
  await seedDemo(store, { ...services, now, passwords: cheapPasswords }, size);
  await loadKeyPair(store);
  await store.close();
  // Another worker may be making the same one, so it gets its name only when it is whole.
  const draft = `${path}.${randomUUID()}`;
  await backUp(location, draft);
  appendFileSync(`${path}.ids`, `${newId(now())}\n`);
  renameSync(draft, path);
  await location.remove();
  return countPast(path);
}

const originals = new Map();

/** A place that holds a demo park. Each worker restores a size once, and copies it from then on. */
export async function seededLocation(size) {
  const name = `${size.companies}-${size.months}`;
  if (!originals.has(name)) {
    const original = await newLocation();
    await restore(original, await seededBackup(size));
    originals.set(name, original);
  }
  return newLocation({ copyOf: originals.get(name) });
}
