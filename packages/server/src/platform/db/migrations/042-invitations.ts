import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const userInvitations = (db: Db) =>
  ddl(
    db,
    `
    create table user_invitations (
      user_id text primary key references users (id) on delete cascade,
      phone text not null,
      invited_by text,
      state text not null,
      token_hash text unique,
      issued_at text not null
    );
    create index user_invitations_state on user_invitations (state);

    create table invitation_texts (
      id text primary key,
      phone text not null,
      asked_by_company text,
      asked_at text not null
    );
  `,
  );
