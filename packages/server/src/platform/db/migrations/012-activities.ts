import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const activities = (db: Db) =>
  ddl(
    db,
    `
    create table activities (
      id text primary key,
      previous_id text unique references activities (id),
      company_id text references companies (id),
      creator_id text not null references users (id),
      title text not null,
      title_key text not null,
      location text not null,
      event_date text not null,
      apply_deadline text not null,
      people_limit integer not null,
      needs_idcard integer not null,
      content text not null,
      summary text not null,
      review_state integer not null default 0,
      review_note text,
      reviewed_by text,
      reviewed_at text,
      created_at text not null
    );
    create index activities_state on activities (review_state, apply_deadline);
    create index activities_company on activities (company_id, id);

    create table sign_ups (
      id text primary key,
      activity_id text not null references activities (id),
      user_id text not null references users (id),
      company_name text not null,
      contacts text not null,
      contacts_key text not null,
      gender integer not null,
      idcard text,
      office text,
      professional_field text,
      email text,
      tel text not null,
      applicants_num integer not null,
      remark text,
      created_at text not null,
      unique (activity_id, user_id)
    );
    create index sign_ups_user on sign_ups (user_id);
  `,
  );
