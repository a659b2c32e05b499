import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const organisation = (db: Db) =>
  ddl(
    db,
    `
    create table departments (
      id text primary key,
      parent_id text references departments (id),
      name text not null,
      version integer not null
    );
    create table department_members (
      user_id text primary key references users (id),
      department_id text not null references departments (id)
    );
    create index department_members_department on department_members (department_id);

    create table region_duties (
      region text primary key,
      steward_ids text not null,
      version integer not null
    );

    create table company_sources (
      id text primary key,
      name text not null,
      name_key text not null unique,
      version integer not null
    );
    alter table companies add column source_id text references company_sources (id);
    alter table companies add column officer_id text;
    create index companies_source on companies (source_id);
    create index companies_officer on companies (officer_id);

    create table visit_notes (
      id text primary key,
      company_id text not null references companies (id),
      visit_date text not null,
      method text not null,
      interviewee text,
      content text not null,
      follow_up_on text,
      followed_at text,
      author_id text not null references users (id),
      version integer not null
    );
    create index visit_notes_date on visit_notes (visit_date, id);
    create index visit_notes_company on visit_notes (company_id, visit_date);
    create index visit_notes_open on visit_notes (followed_at, follow_up_on);

    create table company_documents (
      id text primary key,
      company_id text not null references companies (id),
      kind text not null,
      title text not null,
      file_id text not null,
      expires_on text,
      uploader_name text not null,
      created_at text not null
    );
    create index company_documents_company on company_documents (company_id, id);

    create table settlement_drafts (
      user_id text primary key references users (id),
      fields text not null,
      saved_at text not null
    );
  `,
  );
