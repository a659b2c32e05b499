import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const contracts = (db: Db) =>
  ddl(
    db,
    `
    create table payee_accounts (
      id text primary key,
      account_no text not null unique,
      account_name text not null,
      account_bank text not null,
      version integer not null
    );

    create table contracts (
      id text primary key,
      contract_no text not null unique,
      company_id text not null references companies (id),
      start_date text not null,
      end_date text not null,
      sign_date text,
      bill_from text,
      terminated_on text,
      portfolio_name text,
      building_name text,
      room_number text not null,
      area_size text,
      amount bigint not null,
      cycle_months integer not null,
      payee_id text references payee_accounts (id),
      author_id text references users (id),
      import_id text references imports (id),
      version integer not null,
      created_at text not null,
      review_state integer not null,
      review_note text,
      reviewed_by text,
      reviewed_at text
    );
    create index contracts_company on contracts (company_id);

    create table issued_notices (
      bill_id text primary key,
      account_no text not null,
      account_name text not null,
      account_bank text not null,
      issued_at text not null
    );
  `,
  );
