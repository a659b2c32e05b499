import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '../../platform/backend/refusal.ts';
import type { Store } from '../../platform/db/store.ts';
import type { Settings } from './settings.ts';

/** Where a park is kept: its data folder, and its PostgreSQL if it has one. */
export interface Location extends Pick<Settings, 'databaseUrl'> {
  directory: string;
}

export const sqlitePath = ({ directory }: Location): string => join(directory, 'park.db');

/** Opening it would make a new, empty database. */
export const lacksSqliteFile = (location: Location): boolean =>
  !location.databaseUrl && !existsSync(sqlitePath(location));

/** Opens the database as it is. Only SQLite can be opened without its foreign keys in force. */
export async function openStore(location: Location, { foreignKeys = true } = {}): Promise<Store> {
  await mkdir(location.directory, { recursive: true, mode: 0o700 });
  return location.databaseUrl
    ? (await import('./postgres.ts')).openPostgres(location.databaseUrl)
    : (await import('./sqliteFile.ts')).openSqliteFile(sqlitePath(location), { foreignKeys });
}

/** For a `catch`: says what could not be done, and why. */
export const explained =
  (what: string) =>
  (error: NodeJS.ErrnoException): never => {
    // A refused connection to a name with several addresses has a code and no message.
    throw error instanceof OperatorError
      ? error
      : new OperatorError(`${what}：${error.message || error.code}`);
  };
