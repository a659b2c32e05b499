import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** `bills_newest` now holds what the bill lists sort by, so that a sorted page reads no table row but its own. */
export const listWork = (db: Db) =>
  ddl(
    db,
    `
    create table saved_views (
      user_id text not null references users (id),
      list text not null,
      name text not null,
      query text not null,
      layout text not null,
      primary key (user_id, list, name)
    );
    create table favourites (
      user_id text not null references users (id),
      path text not null,
      created_at text not null,
      primary key (user_id, path)
    );

    drop index bills_newest;
    create index bills_newest
      on bills (family, id desc, pay_date, cost, paid, refunded, usage, pushed_at, bill_no, contract_no, deleted_at)
      where deleted_at is null;
    create index bills_period on bills (family, period_start, id, deleted_at) where deleted_at is null;
    create index bills_due on bills (family, pay_date, id, deleted_at) where deleted_at is null;
    create index bills_type on bills (family, bill_type_name, id, deleted_at)
      where deleted_at is null and family = 'rent';
    create index bills_item on bills (family, item, deleted_at) where deleted_at is null;
  `,
  );
