import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const meetings = (db: Db) =>
  ddl(
    db,
    `
    create table meeting_options (
      id text primary key,
      kind text not null,
      name text not null,
      name_key text not null,
      note text,
      price bigint,
      unit text,
      version integer not null,
      deleted_at text
    );

    create table meeting_rooms (
      id text primary key,
      place_id text not null references meeting_options (id),
      name text not null,
      name_key text not null,
      capacity integer not null,
      rate bigint not null,
      opens_at text not null,
      closes_at text not null,
      facility_ids text not null,
      note text,
      available integer not null,
      version integer not null,
      deleted_at text
    );
    `,
  );
