import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** These repeated who took a record's last step, which its timeline holds. */
export const stepsFromTheLog = (db: Db) =>
  ddl(
    db,
    `
    alter table demands drop column moved_by;
    alter table demands drop column moved_at;
    alter table bookings drop column changed_by;
    alter table bookings drop column changed_at;
    alter table loans drop column moved_by;
    alter table graded_applications drop column last_step;
  `,
  );
