import { randomUUID } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { onTestFinished } from 'vitest';
import { openPark } from '../node/openPark.ts';
import { readSettings } from '../node/settings.ts';

/** Set to run the handler tests on PostgreSQL. Each park gets a schema of its own there. */
const postgresUrl = process.env.TEST_DATABASE_URL;

async function onPostgres(statement) {
  const client = new pg.Client(postgresUrl);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/** An empty place for a park, in the database under test unless SQLite is asked for. */
export async function newLocation({ sqlite = !postgresUrl } = {}) {
  const directory = mkdtempSync(join(tmpdir(), 'biopark-'));
  const schema = `park_${randomUUID().replaceAll('-', '')}`;
  if (!sqlite) await onPostgres(`create schema ${schema}`);
  return {
    directory,
    databaseUrl: sqlite ? undefined : `${postgresUrl}?options=-c%20search_path%3D${schema}`,
    async remove() {
      if (!sqlite) await onPostgres(`drop schema ${schema} cascade`);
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
