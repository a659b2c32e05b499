import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const catalogue = (db: Db) =>
  ddl(
    db,
    `
    create table catalogue_types (
      id text primary key,
      tag integer not null,
      parent_id text references catalogue_types (id),
      name text not null,
      version integer not null,
      deleted_at text
    );

    create table catalogue_items (
      id text primary key,
      mark text not null,
      identity_key text not null,
      search_key text not null,
      name text not null,
      type_id text not null references catalogue_types (id),
      num text,
      build_company text,
      main_func text not null,
      address text,
      price bigint not null,
      company_id text not null references companies (id),
      contact_name text not null,
      contact_num text not null,
      detail text not null,
      picture_ids text not null,
      available integer not null,
      imported integer not null,
      version integer not null,
      deleted_at text
    );
    create index catalogue_items_mark on catalogue_items (mark, id);
    create index catalogue_items_type on catalogue_items (type_id);
    create unique index catalogue_items_identity on catalogue_items (mark, identity_key)
      where deleted_at is null;

    create table bookings (
      id text primary key,
      mark text not null,
      resource_id text not null,
      title text not null,
      search_key text not null,
      facts text not null,
      owner_id text references companies (id),
      company_id text not null references companies (id),
      applicant_id text not null references users (id),
      contact_name text not null,
      contact_num text not null,
      backup text,
      start_time text,
      end_time text,
      status integer not null,
      reason text,
      changed_by text,
      changed_at text,
      created_at text not null
    );
    create index bookings_mark on bookings (mark, id);
    create index bookings_status on bookings (mark, status, start_time);
    create index bookings_resource on bookings (resource_id, start_time);
    create index bookings_owner on bookings (owner_id, id);
    create index bookings_company on bookings (company_id, id);
    create index bookings_applicant on bookings (applicant_id);
    `,
  );
