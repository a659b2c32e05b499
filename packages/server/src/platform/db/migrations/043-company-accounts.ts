import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** A deposit that was refunded is no longer asked for. Its amount stays, as `cost - adjusted`. */
export const companyAccounts = (db: Db) =>
  ddl(
    db,
    `
    alter table bills add column adjusted bigint not null default 0;
    update bills set adjusted = case when refunded < cost - paid then -refunded else paid - cost end
      where bill_type = 'deposit' and refunded > 0 and paid < cost;
    update bills set cost = cost + adjusted where adjusted <> 0;
    drop index bills_totals;
    create index bills_totals
      on bills (family, company_id, period_start, period_end, pay_date, region, cost, paid, adjusted, bill_type, deleted_at)
      where deleted_at is null;
    drop index bills_newest;
    create index bills_newest
      on bills (family, id desc, pay_date, cost, paid, adjusted, refunded, usage, pushed_at, bill_no, contract_no, deleted_at)
      where deleted_at is null;

    create table bill_adjustments (
      id text primary key,
      bill_id text not null references bills (id),
      amount bigint not null,
      reason text not null,
      batch_id text,
      recorded_by text not null,
      created_at text not null,
      reversed_by text,
      reversed_at text
    );
    create index bill_adjustments_bill on bill_adjustments (bill_id);

    create table credit_moves (
      id text primary key,
      company_id text not null references companies (id),
      kind text not null,
      amount bigint not null,
      moved_on text not null,
      receipt_id text references receipts (id),
      payment_id text references payments (id),
      batch_id text,
      recorded_by text not null,
      created_at text not null,
      reversed_by text,
      reversed_at text
    );
    create index credit_moves_company on credit_moves (company_id);
    create index credit_moves_receipt on credit_moves (receipt_id) where receipt_id is not null;
    create index credit_moves_payment on credit_moves (payment_id) where payment_id is not null;
  `,
  );
