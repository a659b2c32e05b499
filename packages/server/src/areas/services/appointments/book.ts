import {
  appointmentDateProblem,
  matchKey,
  parkDate,
  type AppointmentContact,
} from '@biopark/domain/internal';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import type { AppointmentKind, Booked } from './kind.ts';
import { lapseTimeOf } from './lapses.ts';

async function companyNamed(db: Db, name = ''): Promise<string | undefined> {
  const query = db.selectFrom('companies').select('id').where('nameKey', '=', matchKey(name));
  return (await query.executeTakeFirst())?.id;
}

/** Stores a new, pending appointment. A clash does not stop it: that is for the reviewer to judge. */
export async function book<Facts>(
  context: Context,
  kind: AppointmentKind<Facts>,
  { contacts, tel, companyId, companyName }: AppointmentContact,
  { date, particulars }: Booked,
): Promise<{ id: string }> {
  const { db, now, user, onlyCompany } = context;
  const problem = appointmentDateProblem(date, parkDate(now));
  if (problem) throw invalidFields({ [kind.dateField]: problem });
  const company = await companyFor(context, companyId ?? (await companyNamed(db, companyName)));
  const id = newId(now);
  await insertRow(db, 'appointments', {
    id,
    kind: kind.name,
    companyId: company.id,
    applicantId: user.id,
    applicantName: user.realname,
    onBehalf: onlyCompany ? 0 : 1,
    contacts,
    tel,
    date,
    particulars: JSON.stringify(particulars),
    reviewState: 0,
    lapsesAt: lapseTimeOf({ date, particulars }, now.toISOString()),
    version: 1,
    createdAt: now.toISOString(),
  });
  context.log({ subject: kind.name, subjectId: id });
  return { id };
}
