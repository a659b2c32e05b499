import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const monthlyRuns = (db: Db) =>
  ddl(
    db,
    `
    create table billing_runs (
      id text primary key,
      month text not null,
      companies integer not null,
      notices integer not null,
      issued_by text not null,
      issued_at text not null
    );
    create index billing_runs_month on billing_runs (month);

    create table billing_run_bills (
      run_id text not null references billing_runs (id),
      bill_id text not null references bills (id),
      worked_out integer not null,
      amount bigint not null,
      version integer not null,
      former_pay_date text,
      withdrawn_by text,
      withdrawn_at text,
      withdrawal_reason text,
      primary key (run_id, bill_id)
    );
    create index billing_run_bills_bill on billing_run_bills (bill_id);
  `,
  );
