import { matchKey } from '@biopark/domain/internal';
import { sql } from 'kysely';
import { isEmptyPark } from '../../backend/parkSettings.ts';
import { insertAll } from '../queries.ts';
import type { Db, Tables } from '../store.ts';
import { ddl } from './ddl.ts';

/** The regions that every park had before they became its own list. */
const FORMER_REGIONS = [...'abcdefhk', '加速器一期', '加速器二期', 'n', 'w'];

interface FormerRoom {
  id: string;
  region: string;
  building: string;
  floor: number;
  number: string;
  version: number;
  companyId: string | null;
}

/** SQLite cannot drop the rule that a number is unique in the park, so the rooms are made anew. */
export async function places(db: Db): Promise<void> {
  const { rows: rooms } = await sql<FormerRoom>`select * from rooms order by id`.execute(db);
  const wanted = await db.selectFrom('settlementRooms').selectAll().execute();
  await ddl(
    db,
    `
    drop table settlement_rooms;
    drop table rooms;

    create table regions (
      name text primary key,
      position integer not null,
      retired integer not null
    );

    create table buildings (
      id text primary key,
      region text not null,
      name text not null,
      name_key text not null,
      version integer not null,
      unique (region, name)
    );

    create table rooms (
      id text primary key,
      building_id text not null references buildings (id),
      floor integer not null,
      number text not null,
      number_key text not null,
      area bigint,
      version integer not null,
      company_id text references companies (id),
      unique (building_id, number)
    );
    create index rooms_company on rooms (company_id);

    create table settlement_rooms (
      settlement_id text not null references settlements (id),
      room_id text not null references rooms (id),
      primary key (settlement_id, room_id)
    );

    create table contract_rooms (
      contract_id text not null references contracts (id),
      room_id text not null references rooms (id),
      primary key (contract_id, room_id)
    );
    create index contract_rooms_room on contract_rooms (room_id);
  `,
  );
  if (await isEmptyPark(db)) return;

  await insertAll(
    db,
    'regions',
    FORMER_REGIONS.map((name, position) => ({ name, position, retired: 0 as const })),
  );
  // A building takes the id of its first room.
  const buildings = new Map<string, Tables['buildings']>();
  const placed = rooms.map(({ id, region, building: name, floor, number, version, companyId }) => {
    const key = JSON.stringify([region, name]);
    const building = buildings.get(key) ?? {
      id,
      region,
      name,
      nameKey: matchKey(name),
      version: 1,
    };
    buildings.set(key, building);
    return {
      id,
      buildingId: building.id,
      floor,
      number,
      numberKey: matchKey(number),
      version,
      companyId,
    };
  });
  await insertAll(db, 'buildings', [...buildings.values()]);
  await insertAll(db, 'rooms', placed);
  await insertAll(db, 'settlementRooms', wanted);
}
