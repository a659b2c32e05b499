import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** Without rows a park has the default name and colour, and every module. */
export const parkProfile = (db: Db) =>
  ddl(
    db,
    `
    create table park_profile (
      id text primary key,
      name text,
      logo text,
      accent text,
      address text,
      contact_name text,
      phone text,
      email text,
      version integer not null
    );
    create table modules_off (module text primary key);
    `,
  );
