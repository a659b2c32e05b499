import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const inbox = (db: Db) =>
  ddl(
    db,
    `
    create table messages (
      id text primary key,
      user_id text not null references users (id),
      title text not null,
      body text not null,
      link text,
      subject text,
      subject_id text,
      created_at text not null,
      read_at text
    );
    create index messages_user on messages (user_id, id);
    create index messages_subject on messages (subject, subject_id);
  `,
  );
