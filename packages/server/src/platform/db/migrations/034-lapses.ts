import { addDays, parkDate, startOfParkDay } from '@biopark/domain/internal';
import type { Db } from '../store.ts';
import { ddl } from './ddl.ts';

/** The end of each pending appointment's time; for one entered after it, the end of the next day. */
async function dateTheLapses(db: Db) {
  const pending = await db
    .selectFrom('appointments')
    .select(['id', 'date', 'particulars', 'createdAt'])
    .where('reviewState', '=', 0)
    .execute();
  for (const { id, date, particulars, createdAt } of pending) {
    const { endTime } = JSON.parse(particulars) as { endTime?: string };
    const end = endTime
      ? new Date(`${endTime.replace(' ', 'T')}+08:00`).toISOString()
      : startOfParkDay(addDays(date, 1));
    const lapsesAt = end > createdAt ? end : startOfParkDay(addDays(parkDate(createdAt), 2));
    await db.updateTable('appointments').set({ lapsesAt }).where('id', '=', id).execute();
  }
}

export async function lapses(db: Db) {
  await ddl(
    db,
    `
    alter table appointments add column lapses_at text;
    alter table activities add column lapsed integer not null default 0;
    alter table activities add column called_off text;
    alter table pitches add column lapse text;
    alter table loans add column page integer;
    alter table loan_choices add column lost_bank_ids text;

    alter table graded_applications add column space_hundredths integer;
    update graded_applications set space_hundredths = space * 100;
    alter table graded_applications drop column space;

    update catalogue_items set available = 0
      where company_id in (select id from companies where moved_out_on is not null);
    `,
  );
  await dateTheLapses(db);
}
