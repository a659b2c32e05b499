import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync, gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { isEmptyPark } from '../../../platform/backend/parkSettings.ts';
import { appliedMigrations } from '../../../platform/db/migrate.ts';
import { openAt, scratchLocation } from '../../../testing/locations.ts';
import { freshPark, sharedPark } from '../../../testing/testPark.ts';
import { diskFiles } from '../diskFiles.ts';
import { backUp } from './backUp.ts';
import { layoutAfter } from './layout.ts';
import { restore } from './restore.ts';

const park = sharedPark({ companies: 8, months: 2 });

/** Every row of every table, and every upload. */
async function everythingIn(store, { directory }) {
  const everything = {};
  await store.read(async (db) => {
    for (const table of (await layoutAfter(await appliedMigrations(db))).keys()) {
      const rows = await db.selectFrom(table).selectAll().execute();
      everything[table] = rows.map((row) => JSON.stringify(row)).toSorted();
    }
  });
  const files = diskFiles(directory);
  for (const id of await files.ids()) everything[id] = (await files.get(id)).toString('hex');
  return everything;
}

async function backupOf({ location }) {
  const path = join((await scratchLocation({ sqlite: true })).directory, 'park.backup');
  return { path, ...(await backUp(location, path)) };
}

test('a restored park has every row and upload, even where an empty one was opened before', async () => {
  const { id } = await (
    await park.as('tenant1')
  ).files.upload(new File(['𠮷\u2028\n'], '𠮷\u2028.txt'));
  const original = await everythingIn(park.store, park.location);
  expect(Object.keys(original)).toEqual(expect.arrayContaining(['bills', 'sessions', id]));
  const { path, rows, files, missingFiles } = await backupOf(park);
  expect(missingFiles).toBe(0);

  const [unused, opened] = [await scratchLocation({ sqlite: true }), await scratchLocation()];
  await openAt(opened);
  for (const location of [unused, opened]) {
    expect(await restore(location, path)).toMatchObject({ rows, files });
    const { store } = await openAt(location);
    expect(await everythingIn(store, location)).toEqual(original);
    await expect(store.write((db) => db.deleteFrom('companies').execute())).rejects.toThrow(
      /foreign key/i,
    );
  }
});

test('a park with data is never overwritten, nor is a file that is no backup', async () => {
  const { path } = await backupOf(park);
  const other = await freshPark({ companies: 3, months: 1 });
  const before = await everythingIn(other.store, other.location);
  await expect(restore(other.location, path)).rejects.toThrow('园区已有数据');
  expect(await everythingIn(other.store, other.location)).toEqual(before);

  await backUp(other.location, path);
  writeFileSync(path, 'notes');
  await expect(backUp(other.location, path)).rejects.toThrow('不会被覆盖');
  await expect(backUp(await scratchLocation({ sqlite: true }), path)).rejects.toThrow(
    '没有园区数据',
  );
});

const edited = (edit) => (bytes) =>
  gzipSync(edit(gunzipSync(bytes).toString().trimEnd().split('\n')).join('\n') + '\n');

test.each([
  ['is no backup', () => Buffer.from('notes'), '不是 biopark 的备份'],
  ['is cut short', (bytes) => bytes.subarray(0, -100), '已损坏'],
  ['fails its checksum', (bytes) => bytes.fill(0, bytes.length - 8, bytes.length - 4), '已损坏'],
  ['lacks a part', edited((lines) => lines.toSpliced(-2, 1)), '已损坏'],
  [
    'names a file outside the folder',
    edited((lines) => lines.with(-2, lines.at(-2).replace('"id":"', '"id":"../'))),
    '已损坏',
  ],
  [
    'has a broken reference',
    edited((lines) =>
      lines.map((line) =>
        line.includes('"table":"rooms"') || line.includes('"table":"user_roles"')
          ? line.replace('[["', '[["x')
          : line,
      ),
    ),
    /不存在的记录|foreign key/,
  ],
  [
    'is from a newer program',
    edited((lines) => lines.with(0, lines[0].replace('["', '["999-future","'))),
    '请先升级程序',
  ],
])('a backup that %s restores nothing', async (_, spoil, cause) => {
  const { path } = await backupOf(park);
  writeFileSync(path, spoil(readFileSync(path)));
  const location = await scratchLocation();
  await expect(restore(location, path)).rejects.toThrow(cause);
  expect(readdirSync(location.directory, { recursive: true }).join()).toMatch(/^(uploads)?$/);
  expect(await (await openAt(location)).store.read(isEmptyPark)).toBe(true);
});
