import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { databasePrefix, onPostgres, postgresUrl } from './postgres.ts';

/** Gives the tests a folder for their seeded parks, for one run. */
export function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'biopark-seeded-'));
  project.provide('seededParks', folder);
  return async () => {
    rmSync(folder, { recursive: true });
    if (!postgresUrl) return;
    const ours = `select datname from pg_database where starts_with(datname, '${databasePrefix(folder)}')`;
    for (const { datname } of await onPostgres(ours))
      await onPostgres(`drop database ${datname} with (force)`);
  };
}
