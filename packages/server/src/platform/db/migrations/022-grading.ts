import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

export const grading = (db: Db) =>
  ddl(
    db,
    `
    create table rubrics (
      id text primary key,
      line text not null,
      version integer not null,
      criteria text not null,
      grade_a integer not null,
      grade_b integer not null,
      pass_mark integer not null,
      published_by text not null,
      published_at text not null,
      unique (line, version)
    );

    create table graded_applications (
      id text primary key,
      line text not null,
      company_id text references companies (id),
      submitter_id text not null references users (id),
      project_name text not null,
      team_name text,
      team_size integer,
      space integer,
      amount_fen bigint,
      contacts text not null,
      tel text not null,
      summary text not null,
      supplements text not null,
      file_ids text not null,
      state text not null,
      note text,
      round integer not null,
      score text,
      grade text,
      version integer not null,
      last_step text not null,
      created_at text not null
    );
    create index graded_applications_line on graded_applications (line, id);
    create index graded_applications_state on graded_applications (state, id);
    create index graded_applications_company on graded_applications (company_id, id);
    create index graded_applications_submitter on graded_applications (submitter_id, id);

    create table panel_seats (
      application_id text not null references graded_applications (id),
      round integer not null,
      expert_id text not null references users (id),
      rubric_id text not null references rubrics (id),
      assigned_at text not null,
      sheet text,
      primary key (application_id, round, expert_id)
    );
    create index panel_seats_expert on panel_seats (expert_id, application_id);
  `,
  );
