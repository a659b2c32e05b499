import { isEmptyPark } from '../../platform/backend/parkSettings.ts';
import { OperatorError } from '../../platform/backend/refusal.ts';
import type { Services } from '../../platform/backend/services.ts';
import { appliedMigrations, migrate, pendingMigrations } from '../../platform/db/migrate.ts';
import type { Store } from '../../platform/db/store.ts';
import { isRestoreUnfinished } from './backup/unfinished.ts';
import { diskFiles } from './diskFiles.ts';
import { createLog } from './log.ts';
import { explained, lacksSqliteFile, openStore, sqlitePath, type Location } from './openStore.ts';
import { readSheetApart } from './readSheetApart.ts';
import { scryptPasswords } from './scryptPasswords.ts';
import type { Settings } from './settings.ts';
import { smsSender } from './smsSender.ts';
import { writeSheetStream } from './writeSheetStream.ts';

export interface Park {
  store: Store;
  services: Services;
  /** The data folder. Without it no other process can be asked to open the park. */
  directory?: string;
}

async function upgrade(store: Store, location: Location, settings: Settings): Promise<void> {
  const applied = await store.read(appliedMigrations).catch((error: NodeJS.ErrnoException) => {
    if (error.code === '42P01' || error.message.includes('no such table')) return [];
    throw error;
  });
  if (
    isRestoreUnfinished(location.directory) &&
    (applied.length === 0 || (await store.read(isEmptyPark)))
  )
    throw new OperatorError(
      `向“${location.directory}”恢复备份尚未完成，数据没有写入。请重新运行 biopark restore；新园区请另选一个目录`,
    );
  const [first] = pendingMigrations(applied);
  if (!first) return;
  if (applied.length > 0 && !location.databaseUrl) {
    // Named by version and not by time, so that an upgrade that keeps failing leaves one copy.
    const copy = sqlitePath(location).replace(/db$/, `before-${first}.db`);
    (await import('./sqliteFile.ts')).copySqliteFile(sqlitePath(location), copy);
    createLog(settings).warn({ copy }, 'the database was copied before its upgrade');
  }
  await migrate(store);
}

async function openUpgraded(location: Location, settings: Settings): Promise<Store> {
  if (lacksSqliteFile(location) && (await diskFiles(location.directory).ids()).length > 0)
    throw new OperatorError(
      `“${location.directory}”中有上传的文件，却没有数据库 park.db。请用 restore 恢复备份，或检查 DATABASE_URL；新园区请另选一个目录`,
    );
  const store = await openStore(location);
  await upgrade(store, location, settings).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  return store;
}

/** Opens the database, brings it up to date, and gathers Node's services. */
export async function openPark(directory: string, settings: Settings): Promise<Park> {
  const location = { directory, databaseUrl: settings.databaseUrl };
  return {
    directory,
    store: await openUpgraded(location, settings).catch(explained('无法打开园区数据')),
    services: {
      now: () => new Date(),
      files: diskFiles(directory),
      passwords: scryptPasswords(),
      sms: settings.sms && smsSender(settings.sms, (message) => createLog(settings).warn(message)),
      appUrl: settings.publicOrigin && settings.publicOrigin + settings.appBase,
      pdf: async (document) => (await import('./drawPdf.ts')).drawPdf(document),
      sheets: { read: readSheetApart, write: writeSheetStream },
    },
  };
}
