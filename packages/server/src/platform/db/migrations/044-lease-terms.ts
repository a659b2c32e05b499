import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** Stored leases stay priced by their totals, and hold their rooms for their whole terms. */
export const leaseTerms = (db: Db) =>
  ddl(
    db,
    `
    alter table contracts add column unit_price text;
    alter table contracts add column free_months integer;
    alter table contracts add column yearly_rise text;
    alter table contracts add column deposit bigint;
    alter table contracts add column stages text;
    alter table contracts add column renews_id text;
    create index contracts_renews on contracts (renews_id) where renews_id is not null;

    create table lease_changes (
      id text primary key,
      contract_id text not null references contracts (id),
      state text not null,
      effective_on text not null,
      room_ids text not null,
      building_name text,
      room_number text not null,
      area_size text,
      unit_price text,
      reason text not null,
      note text,
      author_id text references users (id),
      created_at text not null
    );
    create index lease_changes_contract on lease_changes (contract_id);

    create table dated_contract_rooms (
      contract_id text not null references contracts (id),
      room_id text not null references rooms (id),
      released integer not null default 0,
      held_from text not null default '1900-01-01',
      held_until text,
      primary key (contract_id, room_id, held_from)
    );
    insert into dated_contract_rooms (contract_id, room_id, released)
    select contract_id, room_id, released from contract_rooms;
    drop table contract_rooms;
    alter table dated_contract_rooms rename to contract_rooms;
    create index contract_rooms_room on contract_rooms (room_id);
  `,
  );
