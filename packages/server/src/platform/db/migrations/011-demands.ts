import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const demands = (db: Db) =>
  ddl(
    db,
    `
    create table demands (
      id text primary key,
      kind text not null,
      type_code integer,
      company_id text not null references companies (id),
      submitter_id text not null references users (id),
      contacts text not null,
      tel text not null,
      service_demand text not null,
      state text not null,
      note text,
      moved_by text,
      moved_at text,
      review_state integer not null default 0,
      review_note text,
      reviewed_by text,
      reviewed_at text,
      created_at text not null
    );
    create index demands_kind on demands (kind, id);
    create index demands_company on demands (company_id, id);
    create index demands_state on demands (state, id);
    create index demands_submitter on demands (submitter_id);
  `,
  );
