import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parkDate } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { placedRooms } from '../../platform/directory/placedRooms.ts';
import { openAt, scratchLocation } from '../../testing/locations.ts';
import { sqlitePath } from './openStore.ts';
import { openSqliteFile } from './sqliteFile.ts';

const STORED = new URL('../../../../../samples/parks/0.1.0/park.db.gz', import.meta.url);

const recordsIn = async (db) => ({
  contracts: (await sql`select * from contracts order by id`.execute(db)).rows,
  bills: await db
    .selectFrom('bills')
    .select([
      'id',
      'companyId',
      'contractNo',
      'item',
      'periodStart',
      'periodEnd',
      'cost',
      'paid',
      'version',
    ])
    .orderBy('id')
    .execute(),
  rooms: await db
    .selectFrom('rooms')
    .select(['id', 'number', 'floor', 'companyId'])
    .orderBy('id')
    .execute(),
});

/** Opens the park of version 0.1.0, after some changes that its clerks might have made. */
async function upgraded(...changes) {
  const location = await scratchLocation({ sqlite: true });
  writeFileSync(sqlitePath(location), gunzipSync(readFileSync(STORED)));
  const old = openSqliteFile(sqlitePath(location));
  for (const change of changes) await old.write((db) => sql.raw(change).execute(db));
  const before = await old.read(recordsIn);
  await old.close();
  const { store } = await openAt(location);
  expect(await store.read(recordsIn)).toMatchObject(before);
  const links = await store.read((db) =>
    db
      .selectFrom('contractRooms')
      .innerJoin('contracts', 'contracts.id', 'contractId')
      .innerJoin('rooms', 'rooms.id', 'roomId')
      .select(['contractNo', 'number'])
      .orderBy('contractNo')
      .orderBy('number')
      .execute(),
  );
  return { store, before, links: links.map(({ contractNo, number }) => `${contractNo} ${number}`) };
}

const set = (contractNo, columns) =>
  `update contracts set ${columns} where contract_no = '${contractNo}'`;

test('the stored park keeps every lease, bill and room, and its leases find their rooms', async () => {
  const { store, before, links } = await upgraded();
  expect(links).toHaveLength(8);
  expect(links).toEqual(
    before.contracts.map(({ contractNo, roomNumber }) => `${contractNo} ${roomNumber}`).sort(),
  );
  const rooms = await store.read((db) =>
    placedRooms(db, parkDate(new Date())).select(['companyId', 'holderId']).execute(),
  );
  expect(rooms.map(({ holderId }) => holderId)).toEqual(rooms.map(({ companyId }) => companyId));
});

test('a stored lease stays text where anything is in doubt', async () => {
  const { links } = await upgraded(
    `update contracts set end_date = '2099-12-31', terminated_on = null`,
    set('HT20260002', `room_number = 'A1-0101', building_name = 'A1栋'`),
    set('HT20260003', `room_number = 'C1-0101 及地下室'`),
    set('HT20250004', `building_name = 'E1栋'`),
    set('HT20260005', `room_number = 'K1-0101', building_name = null`),
    set('HT20260006', `room_number = 'ｆ1-0101、F1-0102'`),
    `update bills set item = (select room_number from contracts where contract_no = bills.contract_no) where contract_no in (select contract_no from contracts)`,
  );
  expect(links).toEqual(['HT20260006 F1-0101', 'HT20260006 F1-0102', 'HT20260007 H1-0101']);
});
