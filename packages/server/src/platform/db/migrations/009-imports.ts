import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const imports = (db: Db) =>
  ddl(
    db,
    `
    alter table imports add column created integer not null default 0;
    alter table imports add column overwritten integer not null default 0;
    alter table imports add column total bigint not null default 0;
    alter table imports add column undone_at text;
    alter table imports add column undone_by text;
    alter table imports add column left_standing integer;

    create table overwritten_bills (
      import_id text not null references imports (id),
      bill_id text not null references bills (id),
      former_values text not null,
      former_version integer not null,
      written_version integer not null,
      restored_version integer,
      primary key (import_id, bill_id)
    );
    create index overwritten_bills_bill on overwritten_bills (bill_id);
    create index bills_import on bills (import_id) where import_id is not null;
  `,
  );
