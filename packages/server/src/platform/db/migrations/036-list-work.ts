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
      on bills (family, id, period_start, pay_date, cost, paid, refunded, usage, deleted_at)
      where deleted_at is null;
    create index bills_item on bills (family, item, deleted_at) where deleted_at is null;
  `,
  );
