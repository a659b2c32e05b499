import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { openStore, sqlitePath } from './openStore.ts';
import { placedRooms } from '../../platform/directory/placedRooms.ts';
import { openAt, scratchLocation } from '../../testing/locations.ts';

const STORED = new URL('../../../../../samples/parks/0.1.0/park.db.gz', import.meta.url);
const COLUMNS = ['id', 'region', 'building', 'floor', 'number', 'version', 'companyId'];

const wishesIn = (db) =>
  db.selectFrom('settlementRooms').selectAll().orderBy('settlementId').orderBy('roomId').execute();

test('the park stored by 0.1.0 opens with every room as it was', async () => {
  const location = await scratchLocation({ sqlite: true });
  writeFileSync(sqlitePath(location), gunzipSync(readFileSync(STORED)));
  const old = await openStore(location);
  const before = await old.read((db) =>
    db.selectFrom('rooms').select(COLUMNS).orderBy('id').execute(),
  );
  const wishes = await old.read(wishesIn);
  await old.close();
  expect(before.length).toBeGreaterThan(60);
  expect(wishes).not.toEqual([]);

  const { store } = await openAt(location);
  const after = await store.read((db) =>
    placedRooms(db, '2026-03-18')
      .select([...COLUMNS, 'area'])
      .orderBy('id')
      .execute(),
  );
  expect(after).toEqual(before.map((room) => ({ ...room, area: null })));
  expect(await store.read(wishesIn)).toEqual(wishes);
});
