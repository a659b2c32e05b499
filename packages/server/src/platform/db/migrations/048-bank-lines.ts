import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const bankLines = (db: Db) =>
  ddl(
    db,
    `
    create table bank_lines (
      id text primary key,
      import_id text,
      paid_on text not null,
      amount bigint not null,
      payer_name text,
      payer_account text,
      account_key text,
      reference text,
      reference_key text,
      words text,
      balance text,
      state text not null,
      company_id text references companies (id),
      settled_how text,
      settled_by text,
      settled_at text,
      note text
    );
    create index bank_lines_state on bank_lines (state, paid_on);
    create index bank_lines_day on bank_lines (paid_on);
    create index bank_lines_import on bank_lines (import_id);
    create index bank_lines_account on bank_lines (account_key) where account_key is not null;
    create index bank_lines_reference on bank_lines (reference_key) where reference_key is not null;

    create table bank_line_receipts (
      receipt_id text primary key references receipts (id),
      line_id text not null references bank_lines (id),
      from_line integer not null
    );
    create index bank_line_receipts_line on bank_line_receipts (line_id);
    create index receipts_reference on receipts (reference) where reference is not null;

    create table payer_accounts (
      id text primary key,
      account_key text not null,
      account text not null,
      payer_name text,
      company_id text not null references companies (id),
      confirmed_by text not null,
      confirmed_at text not null,
      unique (account_key, company_id)
    );
  `,
  );
