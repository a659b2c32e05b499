import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const gate = (db: Db) =>
  ddl(
    db,
    `
    create table chemicals (
      id text primary key,
      name text not null,
      specification text not null,
      item_key text not null unique,
      category text not null,
      cas_number text,
      available integer not null,
      version integer not null
    );

    create table passes (
      id text primary key,
      pass_number text not null unique,
      form_type text not null,
      company_id text not null references companies (id),
      submitter_id text not null references users (id),
      area text,
      contacts text not null,
      tel text not null,
      plate_number text,
      search_key text not null,
      valid_from text not null,
      valid_until text not null,
      goods text,
      things text not null,
      transfer_type integer,
      state text not null,
      refusal text,
      first_verified_at text,
      review_state integer not null,
      review_note text,
      reviewed_by text,
      reviewed_at text,
      created_at text not null
    );
    create index passes_state on passes (state, valid_until);
    create index passes_until on passes (valid_until);
    create index passes_company on passes (company_id, id);
    create index passes_submitter on passes (submitter_id);
    create index passes_created on passes (created_at);
    create index passes_history on passes (form_type, first_verified_at);

    create table verifications (
      id text primary key,
      pass_id text not null references passes (id),
      direction text not null,
      guard_id text not null references users (id),
      guard_name text not null,
      fence_name text not null,
      file_ids text not null,
      verified_at text not null,
      unique (pass_id, direction)
    );
    create index verifications_time on verifications (verified_at);
    create index verifications_guard on verifications (guard_id, id);
    `,
  );
