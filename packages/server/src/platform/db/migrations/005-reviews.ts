import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const reviews = (db: Db) =>
  ddl(
    db,
    `
    alter table settlements add column previous_id text references settlements (id);
    create unique index settlements_previous on settlements (previous_id);
    create index settlements_applicant on settlements (applicant_id);

    create table providers (
      id text primary key,
      applicant_id text not null references users (id),
      previous_id text unique references providers (id),
      name text not null,
      name_key text not null,
      tel text not null,
      type_ids text not null,
      industry text not null,
      detail text not null,
      file_ids text not null,
      suspension text,
      created_at text not null,
      review_state integer not null,
      review_note text,
      reviewed_by text,
      reviewed_at text
    );
    create index providers_queue on providers (review_state, created_at, id);
    create index providers_applicant on providers (applicant_id);
  `,
  );
