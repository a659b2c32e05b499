import { existsSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { createBackend } from '../../areaList.ts';
import {
  appliedMigrations,
  applyMigrations,
  pendingMigrations,
} from '../../platform/db/migrate.ts';
import { openAt, scratchLocation } from '../../testing/locations.ts';
import { backUp } from './backup/backUp.ts';
import { restore } from './backup/restore.ts';
import { diskFiles } from './diskFiles.ts';
import { openStore, sqlitePath } from './openStore.ts';
import { openSqliteFile } from './sqliteFile.ts';

const STORED = fileURLToPath(new URL('../../../../../samples/parks', import.meta.url));
const MIGRATIONS = pendingMigrations([]);
const onSqlite = () => scratchLocation({ sqlite: true });
const addSetting = (db) =>
  db.insertInto('parkSettings').values({ name: 'demo', value: '1' }).execute();
const settingsIn = (db) => db.selectFrom('parkSettings').select('name').execute();

/** A park as the program left it when it had one migration fewer. */
async function olderPark() {
  const location = await onSqlite();
  const store = await openStore(location);
  await store.alter((db) => applyMigrations(db, MIGRATIONS.slice(0, -1)));
  await store.write(addSetting);
  await store.close();
  return location;
}

test('a SQLite file is copied before it is migrated, and only then', async () => {
  const location = await olderPark();
  expect(await (await openAt(location)).store.read(appliedMigrations)).toEqual(MIGRATIONS);
  const copy = openSqliteFile(join(location.directory, `park.before-${MIGRATIONS.at(-1)}.db`));
  onTestFinished(() => copy.close());
  expect(await copy.read(appliedMigrations)).toEqual(MIGRATIONS.slice(0, -1));
  expect(await copy.read(settingsIn)).toContainEqual({ name: 'demo' });

  const fresh = await onSqlite();
  await openAt(fresh);
  await openAt(fresh);
  expect(readdirSync(fresh.directory).join()).not.toContain('before');
});

test('an older park is backed up as it is, and migrates after a restore', async () => {
  const [older, location] = [await olderPark(), await scratchLocation()];
  const path = join(older.directory, 'park.backup');
  await backUp(older, path);
  expect((await restore(location, path)).migrations).toEqual(MIGRATIONS.slice(0, -1));
  const { store } = await openAt(location);
  expect(await store.read(appliedMigrations)).toEqual(MIGRATIONS);
  expect(await store.read(settingsIn)).toContainEqual({ name: 'demo' });
});

test('a lost SQLite file confirms no write, and is not replaced by an empty park', async () => {
  const location = await onSqlite();
  const { store } = await openAt(location);
  await diskFiles(location.directory).put('a', Uint8Array.of(1));
  const [path, elsewhere] = [sqlitePath(location), join(location.directory, 'elsewhere')];
  const lostMidway = store.write(async (db) => {
    await addSetting(db);
    renameSync(path, elsewhere);
  });
  await expect(lostMidway).rejects.toMatchObject({ code: 'SQLITE_CANTOPEN' });
  await expect(openAt(location)).rejects.toThrow('请用 restore 恢复备份');
  expect(existsSync(path)).toBe(false);

  renameSync(elsewhere, path);
  await store.write(addSetting);
  expect(await store.read(settingsIn)).toContainEqual({ name: 'demo' });
});

describe.each(readdirSync(STORED))('the park stored by version %s', (version) => {
  const stored = (name) => join(STORED, version, name);
  const expected = JSON.parse(readFileSync(stored('expected.json'), 'utf8'));

  async function waterBillsIn({ store, services }) {
    const { handlers, perform } = createBackend(store, services);
    const call = (path, request) =>
      perform(
        handlers.find((h) => h.call.path === path),
        request,
      );
    const { token } = await call('/sys/login', { input: expected.account });
    const { pageInfo, costSum, paidSum } = await call('/bill/water/list', { token, input: {} });
    return { total: pageInfo.total, costSum, paidSum };
  }

  test('opens from its database, with the tables that a new park has', async () => {
    const location = await onSqlite();
    writeFileSync(sqlitePath(location), gunzipSync(readFileSync(stored('park.db.gz'))));
    const park = await openAt(location);
    expect(await waterBillsIn(park)).toEqual(expected.waterBills);

    // They differ when a released migration was changed instead of followed by another.
    const schemaOf = async (db) =>
      (await sql`select sql from sqlite_master order by name`.execute(db)).rows.map((row) =>
        row.sql?.replace(/\s+/g, ' '),
      );
    const fresh = await openAt(await onSqlite());
    expect(await park.store.read(schemaOf)).toEqual(await fresh.store.read(schemaOf));
  });

  test('opens from its backup', async () => {
    const location = await scratchLocation();
    await restore(location, stored('park.backup'));
    const park = await openAt(location);
    expect(await waterBillsIn(park)).toEqual(expected.waterBills);
    const file = await park.store.read((db) =>
      db.selectFrom('files').selectAll().executeTakeFirst(),
    );
    expect(await park.services.files.get(file.id)).toHaveLength(file.size);
  });
});
