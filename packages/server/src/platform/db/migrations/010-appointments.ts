import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const appointments = (db: Db) =>
  ddl(
    db,
    `
    create table appointments (
      id text primary key,
      kind text not null,
      company_id text not null references companies (id),
      applicant_id text not null references users (id),
      applicant_name text not null,
      on_behalf integer not null,
      contacts text not null,
      tel text not null,
      date text not null,
      particulars text not null,
      review_state integer not null,
      review_note text,
      reviewer_id text,
      reviewed_by text,
      reviewed_at text,
      cancelled_at text,
      report_id text references files (id),
      version integer not null,
      created_at text not null
    );
    create index appointments_newest on appointments (kind, created_at);
    create index appointments_date on appointments (kind, date);
    create index appointments_company on appointments (company_id);
    create index appointments_applicant on appointments (applicant_id);
  `,
  );
