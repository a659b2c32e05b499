import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const sentTexts = (db: Db) =>
  ddl(
    db,
    `
    create table sent_texts (
      id text primary key,
      phone text not null,
      purpose text not null,
      network text,
      sent_at text not null
    );
  `,
  );
