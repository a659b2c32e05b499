import { randomUUID } from 'node:crypto';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { inject, onTestFinished } from 'vitest';
import { openPark } from '../hosts/node/openPark.ts';
import { readSettings } from '../hosts/node/settings.ts';
import { databasePrefix, onPostgres, postgresUrl } from './postgres.ts';

/** A place for a park, in the database under test unless SQLite is asked for. It is empty, or a copy of a closed one. */
export async function newLocation({ sqlite = !postgresUrl, copyOf } = {}) {
  const run = inject('seededParks');
  const directory = mkdtempSync(join(run, 'park-'));
  const database = sqlite ? undefined : databasePrefix(run) + randomUUID().replaceAll('-', '');
  if (copyOf) cpSync(copyOf.directory, directory, { recursive: true });
  if (database)
    await onPostgres(`create database ${database} template ${copyOf?.database ?? 'template0'}`);
  return {
    directory,
    database,
    databaseUrl: database && Object.assign(new URL(postgresUrl), { pathname: database }).href,
    async remove() {
      if (database) await onPostgres(`drop database ${database} with (force)`);
      rmSync(directory, { recursive: true });
    },
  };
}

/** Such a place for the running test alone. */
export async function scratchLocation(options) {
  const location = await newLocation(options);
  onTestFinished(location.remove);
  return location;
}

/** Opens and migrates the park in a place, as the program does at start. */
export async function openAt({ directory, databaseUrl }) {
  const park = await openPark(directory, readSettings({ DATABASE_URL: databaseUrl }));
  onTestFinished(() => park.store.close());
  return park;
}
