import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { OperatorError } from '../backend/refusal.ts';
import type { Services } from '../backend/services.ts';
import { migrate } from '../db/migrate.ts';
import type { Store } from '../db/store.ts';
import { diskFiles } from './diskFiles.ts';
import { readSheetApart } from './readSheetApart.ts';
import { scryptPasswords } from './scryptPasswords.ts';
import type { Settings } from './settings.ts';
import { smsSender } from './smsSender.ts';
import { writeSheetStream } from './writeSheetStream.ts';

export interface Park {
  store: Store;
  services: Services;
}

async function openStore(directory: string, databaseUrl: string | undefined): Promise<Store> {
  await mkdir(directory, { recursive: true, mode: 0o700 });
  const store = databaseUrl
    ? (await import('./postgres.ts')).openPostgres(databaseUrl)
    : (await import('./sqliteFile.ts')).openSqliteFile(join(directory, 'park.db'));
  await migrate(store).catch(async (error: unknown) => {
    await store.close();
    throw error;
  });
  return store;
}

/** Opens the database, brings it up to date, and gathers Node's services. */
export async function openPark(directory: string, settings: Settings): Promise<Park> {
  const store = await openStore(directory, settings.databaseUrl).catch((error: Error) => {
    throw error instanceof OperatorError
      ? error
      : new OperatorError(`无法打开园区数据：${error.message}`);
  });
  return {
    store,
    services: {
      now: () => new Date(),
      files: diskFiles(join(directory, 'uploads')),
      passwords: scryptPasswords(),
      sms: settings.sms && smsSender(settings.sms, console.warn),
      noticePdf: async (notice) => (await import('./noticePdf.ts')).noticePdf(notice),
      sheets: { read: readSheetApart, write: writeSheetStream },
    },
  };
}
