import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/**
 * A company's bills lie all over the table, so `bills_company` holds what its balance, totals and
 * month's report need. `bills_uneven` has the few bills for which a summary needs more than the cost.
 */
export const summaryIndexes = (db: Db) =>
  ddl(
    db,
    `
    drop index bills_company;
    create index bills_company
      on bills (company_id, family, period_start, pay_date, cost, paid, adjusted, refunded, bill_type, pushed_at, id, deleted_at)
      where deleted_at is null;
    drop index bills_owing;
    create index bills_owing on bills (company_id, pay_date, family, cost, paid, refunded, pushed_at, deleted_at)
      where deleted_at is null and paid < cost;
    create index bills_uneven
      on bills (family, company_id, period_start, period_end, pay_date, region, cost, paid, adjusted, bill_type, deleted_at)
      where deleted_at is null and (paid <> cost or adjusted <> 0 or bill_type = 'deposit');
    create index payments_day on payments (paid_on);
    create index payments_out on payments (amount) where amount < 0;
    create index messages_unread on messages (user_id, id, read_at) where read_at is null;
    create index demands_company_state on demands (company_id, state, kind);
    create index rooms_numbered on rooms (number_key);
  `,
  );
