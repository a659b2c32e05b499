import { matchKey, type BookingSlot, type BookingStatus } from '@biopark/domain/internal';
import type { BookingKind } from '../../platform/bookings/kind.ts';
import type { BookingRow } from '../../platform/bookings/tables.ts';
import { newId } from '../../platform/db/ids.ts';
import { insertAll } from '../../platform/db/queries.ts';
import type { DemoPark } from '../demoPark.ts';
import { logPastSteps, type PastStep } from '../pastSteps.ts';

export interface PlannedBooking extends Pick<
  BookingRow,
  'mark' | 'resourceId' | 'title' | 'ownerId' | 'companyId'
> {
  facts: object;
  keywords?: string;
  slot?: BookingSlot;
  status: BookingStatus;
  daysAgo: number;
  backup?: string;
  reason?: string;
}

const HOUR_MS = 3_600_000;

/** Stores bookings with their timelines. Staff enter those of a company that has no demo account. */
export async function seedBookings(
  park: DemoPark,
  kind: BookingKind,
  plans: PlannedBooking[],
): Promise<void> {
  const { db, now, users, companies, names } = park;
  const staff = users.get('service');
  if (!staff) return;
  const steps: PastStep[] = [];
  const rows = plans.map(({ facts, keywords = '', slot, daysAgo, ...plan }, index): BookingRow => {
    const at = new Date(now.getTime() - (daysAgo * 24 + 3) * HOUR_MS - index * 420_000);
    const changed = new Date(at.getTime() + HOUR_MS);
    const id = newId(at);
    const tenant = users.get(
      `tenant${companies.findIndex((one) => one.id === plan.companyId) + 1}`,
    );
    const applicant = tenant ?? staff;
    const by = plan.status === 3 ? applicant : staff;
    const verb = [kind.words.accept, kind.words.reject, '取消', kind.words.accept][plan.status - 1];
    steps.push({ subjectId: id, at, by: applicant, action: '提交预约' });
    if (verb)
      steps.push({ subjectId: id, at: changed, by, action: `${verb}预约`, note: plan.reason });
    return {
      ...plan,
      id,
      searchKey: matchKey(`${plan.title}|${keywords}`),
      facts: JSON.stringify(facts),
      applicantId: applicant.id,
      contactName: tenant?.realname ?? names.person(),
      contactNum: `139${park.random.digits(8)}`,
      backup: plan.backup ?? null,
      startTime: slot?.startTime ?? null,
      endTime: slot?.endTime ?? null,
      reason: plan.reason ?? null,
      createdAt: at.toISOString(),
    };
  });
  await insertAll(db, 'bookings', rows);
  await logPastSteps(db, kind.subject, steps);
}
