import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const companies = (db: Db) =>
  ddl(
    db,
    `
    alter table companies add column legal_representative text;
    alter table companies add column register_addr text;
    alter table companies add column service_officer text;
    alter table companies add column moved_out_on text;
    alter table companies add column version integer not null default 1;

    alter table rooms add column search_key text not null default '';
    alter table rooms add column version integer not null default 1;

    create table former_names (
      name_key text primary key,
      name text not null,
      company_id text not null references companies (id)
    );
  `,
  );
