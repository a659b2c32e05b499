import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const billing = (db: Db) =>
  ddl(
    db,
    `
    alter table bills add column refunded bigint not null default 0;
    alter table bills add column previous_reading text;
    alter table bills add column current_reading text;
    alter table bills add column multiplier text;
    alter table bills add column unit_price text;
    alter table bills add column use_time text;
    alter table bills add column extra_service text;
    alter table bills add column bill_no text;
    alter table bills add column contract_no text;
    alter table bills add column bill_type_name text;
    alter table bills add column notified_at text;
    create index bills_company on bills (company_id, pay_date) where deleted_at is null;
    create index bills_contract on bills (contract_no) where contract_no is not null;

    create table receipts (
      id text primary key,
      receipt_no text not null unique,
      kind text not null,
      company_id text not null references companies (id),
      company_name text not null,
      amount bigint not null,
      paid_on text not null,
      method text not null,
      reference text,
      note text,
      recorded_by text not null,
      created_at text not null,
      reversed_by text,
      reversed_at text,
      reversal_reason text
    );
    create index receipts_company on receipts (company_id);

    alter table payments add column receipt_id text references receipts (id);
    create index payments_receipt on payments (receipt_id) where receipt_id is not null;
  `,
  );
