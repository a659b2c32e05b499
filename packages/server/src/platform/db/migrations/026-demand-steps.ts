import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const demandSteps = (db: Db) =>
  ddl(
    db,
    `
    alter table demands add column particulars text not null default '{}';
    alter table demands add column file_ids text not null default '[]';
    alter table demands add column steps text not null default '[]';
    alter table demands add column assignee_id text references users (id);
    alter table demands add column version integer not null default 1;
    create index demands_assignee on demands (assignee_id, id);

    create table service_processes (
      kind text primary key,
      steps text not null,
      version integer not null,
      edited_by text not null,
      edited_at text not null
    );
  `,
  );
