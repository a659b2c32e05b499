import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const suggestions = (db: Db) =>
  ddl(
    db,
    `
    create table suggestions (
      id text primary key,
      channel text not null,
      author_id text not null references users (id),
      user_name text not null,
      tel text,
      company_name text,
      theme text not null,
      suggestion text not null,
      remark text,
      category text,
      reply text,
      replied_by text,
      replied_at text,
      created_at text not null
    );
    create index suggestions_newest on suggestions (channel, created_at);
    create index suggestions_author on suggestions (author_id);

    create table suggestion_follow_ups (
      id text primary key,
      suggestion_id text not null references suggestions (id),
      at text not null,
      actor text not null,
      text text not null
    );
    create index suggestion_follow_ups_suggestion on suggestion_follow_ups (suggestion_id);
  `,
  );
