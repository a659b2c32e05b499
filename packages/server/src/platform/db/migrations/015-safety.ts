import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const safety = (db: Db) =>
  ddl(
    db,
    `
    create table inspections (
      id text primary key,
      company_id text not null references companies (id),
      check_date text not null,
      contact_name text,
      contact_tel text,
      remarks text,
      version integer not null default 1,
      deleted_at text
    );
    create unique index inspections_day on inspections (company_id, check_date)
      where deleted_at is null;
    create index inspections_date on inspections (check_date, id);

    create table hazards (
      id text primary key,
      inspection_id text not null references inspections (id),
      description text not null,
      type text,
      deadline text,
      state text not null,
      advice text,
      how_to_do text,
      photo_ids text not null default '[]',
      proof_note text,
      proof_file_ids text not null default '[]',
      proof_by text references users (id),
      proof_at text,
      return_reason text,
      version integer not null default 1,
      recorder_id text references users (id),
      recorder_name text not null,
      created_at text not null
    );
    create index hazards_inspection on hazards (inspection_id, id);
    create index hazards_state on hazards (state, deadline);
    create index hazards_proof_by on hazards (proof_by);
  `,
  );
