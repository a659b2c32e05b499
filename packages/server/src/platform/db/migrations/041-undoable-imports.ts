import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const undoableImports = (db: Db) =>
  ddl(
    db,
    `
    alter table imports add column undoable integer not null default 1;
    update imports set undoable = 0 where kind in ('contract', 'safety', 'equipment', 'service');

    create table imported_records (
      import_id text not null references imports (id),
      record_id text not null,
      written text not null,
      former text,
      primary key (import_id, record_id)
    );

    create table imported_places (
      import_id text not null references imports (id),
      kind text not null,
      place text not null,
      primary key (import_id, kind, place)
    );
  `,
  );
