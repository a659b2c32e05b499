import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** A line has no foreign key to its bill, since a notice stays as it was issued whatever becomes of that. */
export const companyNotices = (db: Db) =>
  ddl(
    db,
    `
    alter table payee_accounts add column is_default integer not null default 0;

    create table payment_notices (
      id text primary key,
      notice_no text not null unique,
      company_id text not null references companies (id),
      company_name text not null,
      month text not null,
      amount bigint not null,
      credit_left bigint not null,
      due_date text,
      payees text not null,
      issued_at text not null,
      sent_at text not null,
      read_at text,
      recipients integer not null,
      superseded_by text,
      followed_by text
    );
    create index payment_notices_month on payment_notices (month, notice_no);
    create index payment_notices_company on payment_notices (company_id, month);

    create table payment_notice_lines (
      notice_id text not null references payment_notices (id),
      place integer not null,
      bill_id text not null,
      contract_no text,
      kind text not null,
      item text not null,
      period text not null,
      pay_date text,
      amount bigint not null,
      credit bigint not null,
      earlier integer not null,
      primary key (notice_id, place)
    );
    create index payment_notice_lines_bill on payment_notice_lines (bill_id);

    create table notice_texts (
      id text primary key,
      notice_id text not null references payment_notices (id),
      phone text not null,
      state text not null,
      changed_at text not null
    );
    create index notice_texts_notice on notice_texts (notice_id, id);
    create index notice_texts_state on notice_texts (state, changed_at);
  `,
  );
