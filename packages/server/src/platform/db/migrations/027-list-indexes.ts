import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/**
 * Summaries, queues and reports read these alone and never the table. SQLite counts an index as
 * covering only if it also holds the column of its own condition, so each ends in `deleted_at`.
 */
export const listIndexes = (db: Db) =>
  ddl(
    db,
    `
    drop index bills_totals;
    create index bills_totals
      on bills (family, company_id, period_start, period_end, pay_date, region, cost, paid, deleted_at)
      where deleted_at is null;
    create index bills_owing on bills (company_id, pay_date, family, cost, paid, deleted_at)
      where deleted_at is null and paid < cost;
    create index bills_rent_numbers on bills (bill_no, family, deleted_at) where bill_no is not null;
    drop index bills_contract;
    create index bills_contract on bills (contract_no, family, period_start, period_end, deleted_at)
      where contract_no is not null;
  `,
  );
