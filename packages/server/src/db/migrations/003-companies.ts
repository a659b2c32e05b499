import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const companies = (db: Db) =>
  ddl(
    db,
    `
    create table former_names (
      name_key text primary key,
      name text not null,
      company_id text not null references companies (id)
    );
  `,
  );
