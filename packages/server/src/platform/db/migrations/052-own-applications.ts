import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** With the id in each index, a page or a batch of one person's records is found without reading the rest. */
export const ownApplications = (db: Db) =>
  ddl(
    db,
    `
    drop index appointments_applicant;
    create index appointments_applicant on appointments (applicant_id, id);
    drop index bookings_applicant;
    create index bookings_applicant on bookings (applicant_id, id);
    drop index demands_submitter;
    create index demands_submitter on demands (submitter_id, id);
    drop index hazards_proof_by;
    create index hazards_proof_by on hazards (proof_by, id);
    drop index loans_creator;
    create index loans_creator on loans (create_by, id);
    drop index passes_submitter;
    create index passes_submitter on passes (submitter_id, id);
    drop index sign_ups_user;
    create index sign_ups_user on sign_ups (user_id, id);
    drop index suggestions_author;
    create index suggestions_author on suggestions (author_id, id);
    create index activities_creator on activities (creator_id, id);
    create index company_posts_submitter on company_posts (submitter_id, id);
    create index finance_demands_submitter on finance_demands (submitter_id, id);
    create index pitches_submitter on pitches (submitter_id, id);
    `,
  );
