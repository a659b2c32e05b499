import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const roadshows = (db: Db) =>
  ddl(
    db,
    `
    alter table activities add column pitch_limit integer not null default 0;

    create table pitches (
      id text primary key,
      activity_id text not null references activities (id),
      company_id text not null references companies (id),
      submitter_id text not null references users (id),
      project_name text not null,
      round text not null,
      amount_fen bigint not null,
      introduction text not null,
      speaker text not null,
      tel text not null,
      file_ids text not null,
      review_state integer not null default 0,
      review_note text,
      reviewed_by text,
      reviewed_at text,
      withdrawn_at text,
      created_at text not null
    );
    create index pitches_activity on pitches (activity_id, review_state);
    create index pitches_company on pitches (company_id, id);
    create index pitches_state on pitches (review_state, id);
  `,
  );
