import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const leaseSettlements = (db: Db) =>
  ddl(
    db,
    `
    create table lease_settlements (
      id text primary key,
      settlement_no text not null unique,
      contract_id text not null references contracts (id),
      contract_no text not null,
      company_id text not null references companies (id),
      company_name text not null,
      premises text not null,
      start_date text not null,
      last_day text not null,
      sheet text not null,
      kept_reason text,
      kept_bill_id text references bills (id),
      receipt_id text references receipts (id),
      settled_on text not null,
      settled_by text not null,
      undone_at text,
      undone_by text,
      undo_reason text
    );
    create unique index lease_settlements_standing on lease_settlements (contract_id) where undone_at is null;
    create index lease_settlements_company on lease_settlements (company_id);
  `,
  );
