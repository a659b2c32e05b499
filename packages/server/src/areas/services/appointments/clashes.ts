import { appointmentStateLabels, type CalendarDate } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { acrossCompanies } from '../../../platform/db/companyTables.ts';
import type { AppointmentKind } from './kind.ts';
import { standing } from './lapses.ts';
import { appointmentsIn } from './queries.ts';

/**
 * A warning for each other live appointment of the day that clashes. A company learns that a time
 * is taken, but not by whom.
 */
export async function clashWarnings<Facts>(
  { db, now, onlyCompany }: Context,
  kind: AppointmentKind<Facts>,
  { id = '', date }: { id?: string; date: CalendarDate },
  clashWith: (other: Facts) => string | null,
): Promise<string[]> {
  const others = await appointmentsIn({ db: acrossCompanies(db) }, kind.name)
    .where('date', '=', date)
    .where('appointments.id', '!=', id)
    .where('reviewState', '!=', -1)
    .where('cancelledAt', 'is', null)
    .execute();
  const warnings = others
    .filter((other) => !standing(other, now).cancelledAt)
    .flatMap((other) => {
      const clash = clashWith(kind.factsOf(other));
      const who = !onlyCompany || onlyCompany === other.companyId ? other.companyName : '其他企业';
      return clash ? `${clash}（${who}，${appointmentStateLabels[other.reviewState]}）` : [];
    });
  return [...new Set(warnings)].sort();
}
