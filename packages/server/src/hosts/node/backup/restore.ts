import { rm } from 'node:fs/promises';
import { sql } from 'kysely';
import { isEmptyPark } from '../../../platform/backend/parkSettings.ts';
import { OperatorError } from '../../../platform/backend/refusal.ts';
import { insertRows } from '../../../platform/db/insertRows.ts';
import { applyMigrations, NEWER_DATA, startMigrations } from '../../../platform/db/migrate.ts';
import type { Db } from '../../../platform/db/store.ts';
import { diskFiles, isFileId, type DiskFiles } from '../diskFiles.ts';
import { lacksSqliteFile, openStore, sqlitePath, type Location } from '../openStore.ts';
import { damaged, FORMAT, headOf, readArchive, type Contents, type Head } from './archive.ts';
import { engineFor, type Engine } from './engines.ts';
import { layoutAfter, type Layout } from './layout.ts';
import { isRestoreUnfinished, markRestoreBegun, markRestoreEnded } from './unfinished.ts';

/** Gives an unused database exactly the tables of the backup's version, with no rows. */
async function prepareTables(db: Db, engine: Engine, { migrations }: Head): Promise<void> {
  const present = await startMigrations(db);
  if (present.length > 0 && !(await isEmptyPark(db)))
    throw new OperatorError('园区已有数据，备份只能恢复到新的数据目录或空数据库');
  for (const table of (await layoutAfter(present)).keys()) await engine.drop(db, table);
  await applyMigrations(db, migrations);
}

async function load(db: Db, layout: Layout, path: string, put: DiskFiles['put']) {
  // The backup has the rows that migrations insert, as they have been changed since.
  for (const table of layout.keys()) await sql`delete from ${sql.table(table)}`.execute(db);
  const found = { rows: 0, files: 0 };
  let declared: Contents | undefined;
  for await (const item of readArchive(path)) {
    if (item.entry === 'rows') {
      if (!layout.has(item.table)) throw damaged(path);
      await insertRows(db, item.table, item.columns, item.rows);
      found.rows += item.rows.length;
    } else if (item.entry === 'file') {
      if (!isFileId(item.id)) throw damaged(path);
      await put(item.id, Buffer.from(item.base64, 'base64'));
      found.files++;
    } else if (item.entry === 'end') declared = item;
  }
  if (declared?.rows !== found.rows || declared.files !== found.files) throw damaged(path);
  return found;
}

/**
 * Fills a park that has no data, in either database: with all of the backup, or with nothing. The
 * park is left at the backup's version, and migrates when it is next opened.
 */
export async function restore(location: Location, path: string): Promise<Head & Contents> {
  const head = await headOf(path);
  if (head.format > FORMAT) throw new OperatorError(NEWER_DATA);
  const layout = await layoutAfter(head.migrations);
  const engine = engineFor(location.databaseUrl);

  const uploads = diskFiles(location.directory);
  const before = new Set(await uploads.ids());
  const added: string[] = [];
  // An id names one content for ever, so a file that survived the database's loss stays as it is.
  async function put(id: string, bytes: Uint8Array) {
    if (before.has(id) && (await uploads.get(id))?.length === bytes.length) return;
    if (!before.has(id)) added.push(id);
    await uploads.put(id, bytes);
  }

  const makesFile = lacksSqliteFile(location);
  const repeated = isRestoreUnfinished(location.directory);
  await markRestoreBegun(location.directory);
  let contents = { rows: 0, files: 0 };
  try {
    const store = await openStore(location, { foreignKeys: false });
    await store
      .alter(async (db) => {
        await prepareTables(db, engine, head);
        await engine.checkingReferencesAfter(db, [...layout.keys()], async () => {
          contents = await load(db, layout, path, put);
        });
      })
      .finally(() => store.close());
  } catch (error) {
    for (const id of added) await uploads.remove(id);
    // An empty database left behind would be served as a new park.
    for (const suffix of makesFile ? ['', '-wal', '-shm'] : [])
      await rm(sqlitePath(location) + suffix, { force: true }).catch(() => undefined);
    if (!repeated) await markRestoreEnded(location.directory);
    throw error;
  }
  await markRestoreEnded(location.directory);
  return { ...head, ...contents };
}
