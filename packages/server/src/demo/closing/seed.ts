import {
  addDays,
  lastDayOf,
  monthAfter,
  monthOfDay,
  startOfParkDay,
} from '@biopark/domain/internal';
import { closeMonth } from '../../areas/money/closing/closeMonth.ts';
import type { DemoPark } from '../demoPark.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

/** A larger park is for measuring, or for a month's work from the start. */
const MOST_COMPANIES = 99;
const CLOSED_AGES = [3, 2];
const TEN_O_CLOCK_MS = 10 * 3_600_000;

/** Two months are closed, and last month waits. */
export async function seedClosing({ db, services, today, months, companies, users }: DemoPark) {
  const author = users.get('finance');
  if (!author || companies.length > MOST_COMPANIES) return;
  const steps: PastStep[] = [];
  for (const age of CLOSED_AGES.filter((monthsAgo) => monthsAgo <= months)) {
    const month = monthAfter(monthOfDay(today), -age);
    const now = new Date(Date.parse(startOfParkDay(addDays(lastDayOf(month), 8))) + TEN_O_CLOCK_MS);
    await closeMonth(
      {
        db,
        now,
        services,
        author,
        log: ({ action = '', note }) =>
          void steps.push({ subjectId: month, at: now, by: author, action, note }),
        afterCommit: () => undefined,
      },
      { month },
    );
  }
  await logPastSteps(db, 'closedMonth', steps);
}
