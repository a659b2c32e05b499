import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const financing = (db: Db) =>
  ddl(
    db,
    `
    create table loans (
      id text primary key,
      order_number text unique,
      company_id text not null references companies (id),
      create_by text not null references users (id),
      copied_from text,
      state integer not null,
      revision integer not null,
      version integer not null,
      search_key text not null,
      debt_fen bigint not null,
      equity_fen bigint not null,
      first_revision integer,
      first_remark text,
      first_requests text not null,
      first_decided_at text,
      moved_by text not null,
      created_at text not null,
      submitted_at text,
      updated_at text not null
    );
    create index loans_company on loans (company_id, created_at);
    create index loans_state on loans (state, created_at);
    create index loans_created on loans (created_at, id);
    create index loans_submitted on loans (submitted_at);
    create index loans_creator on loans (create_by);

    create table loan_forms (
      loan_id text not null references loans (id),
      revision integer not null,
      content text not null,
      primary key (loan_id, revision)
    );

    create table loan_choices (
      loan_id text not null references loans (id),
      product_id text not null references loan_products (id),
      product_name text not null,
      primary key (loan_id, product_id)
    );
    create index loan_choices_product on loan_choices (product_id);

    create table loan_decisions (
      id text primary key,
      loan_id text not null references loans (id),
      product_id text not null references loan_products (id),
      product_name text not null,
      bank_id text not null references banks (id),
      bank_name text not null,
      state integer not null,
      credit_fen bigint,
      interest_rate text,
      term_months integer,
      remark text,
      requests text not null,
      revision integer,
      decided_by text,
      decided_at text,
      accepted_at text,
      updated_at text not null,
      unique (loan_id, product_id, bank_id)
    );
    create index loan_decisions_product on loan_decisions (product_id);
    create index loan_decisions_bank on loan_decisions (bank_id, state, loan_id);

    create table loan_papers (
      id text primary key,
      decision_id text not null references loan_decisions (id),
      kind text not null,
      remark text,
      file_ids text not null,
      author text not null,
      created_at text not null
    );
    create index loan_papers_decision on loan_papers (decision_id);
  `,
  );
