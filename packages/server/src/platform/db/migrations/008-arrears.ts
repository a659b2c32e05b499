import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const arrears = (db: Db) =>
  ddl(
    db,
    `
    create table arrears_follow_ups (
      company_id text primary key references companies (id),
      note text,
      note_version integer not null,
      reminded_at text,
      reminders integer not null
    );
  `,
  );
