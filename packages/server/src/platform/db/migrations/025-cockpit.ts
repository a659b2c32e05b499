import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const cockpit = (db: Db) =>
  ddl(
    db,
    `
    create table risk_rules (
      id text primary key,
      kind text not null,
      level text not null,
      days integer not null,
      threshold bigint not null,
      enabled integer not null,
      version integer not null
    );

    create table risk_acknowledgements (
      rule_id text not null references risk_rules (id),
      subject_id text not null,
      due_date text not null,
      note text not null,
      acknowledged_by text not null,
      acknowledged_at text not null,
      primary key (rule_id, subject_id)
    );
    `,
  );
