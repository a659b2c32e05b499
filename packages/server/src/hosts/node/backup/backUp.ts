import { existsSync, statSync } from 'node:fs';
import { OperatorError } from '../../../platform/backend/refusal.ts';
import { appliedMigrations } from '../../../platform/db/migrate.ts';
import type { Db } from '../../../platform/db/store.ts';
import { diskFiles } from '../diskFiles.ts';
import { lacksSqliteFile, openStore, type Location } from '../openStore.ts';
import { FORMAT, headOf, writeArchive, type Contents, type Entry } from './archive.ts';
import { engineFor } from './engines.ts';
import { layoutAfter } from './layout.ts';

export interface BackupOutcome extends Contents {
  /** Uploads that the database names and the folder lacks. */
  missingFiles: number;
}

/** Triggers fill these as a restore stores the other tables. */
const DERIVED_TABLES = ['bill_sums'];

async function writeSnapshot(
  db: Db,
  location: Location,
  path: string,
  signal?: AbortSignal,
): Promise<BackupOutcome> {
  const migrations = await appliedMigrations(db);
  const layout = await layoutAfter(migrations);
  const uploads = diskFiles(location.directory);
  const wanted = new Set((await db.selectFrom('files').select('id').execute()).map(({ id }) => id));
  const contents = { rows: 0, files: 0 };

  async function* entries(): AsyncGenerator<Entry> {
    const createdAt = new Date().toISOString();
    yield { entry: 'biopark-backup', format: FORMAT, createdAt, migrations };
    for (const [table, columns] of layout) {
      if (DERIVED_TABLES.includes(table)) continue;
      const batches = engineFor(location.databaseUrl).batchesOf(db.withoutPlugins(), table);
      for await (const batch of batches) {
        contents.rows += batch.length;
        const rows = batch.map((row) => columns.map((column) => row[column]));
        yield { entry: 'rows', table, columns, rows };
      }
    }
    // A file is stored before its row and never changes, so the folder has all that the snapshot names.
    for (const id of await uploads.ids()) {
      const bytes = await uploads.get(id);
      if (!bytes) continue;
      contents.files++;
      wanted.delete(id);
      yield { entry: 'file', id, base64: Buffer.from(bytes).toString('base64') };
    }
    yield { entry: 'end', ...contents };
  }

  await writeArchive(path, entries(), signal);
  return { ...contents, missingFiles: wanted.size };
}

/**
 * Writes one snapshot of the database, and the uploads, while the park may be serving. It never
 * migrates, so a new program can back up the park that an older one still serves.
 */
export async function backUp(
  location: Location,
  path: string,
  signal?: AbortSignal,
): Promise<BackupOutcome> {
  if (lacksSqliteFile(location)) throw new OperatorError(`“${location.directory}”中没有园区数据`);
  if (existsSync(path) && statSync(path).size > 0)
    await headOf(path).catch(() => {
      throw new OperatorError(`“${path}”已存在且不是备份，不会被覆盖`);
    });
  const store = await openStore(location);
  return store.read((db) => writeSnapshot(db, location, path, signal)).finally(() => store.close());
}
