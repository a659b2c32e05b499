import { normalizeMobile, type AppointmentFilters } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { rowById } from '../../../platform/backend/refusal.ts';
import { contains, onParkDay } from '../../../platform/db/queries.ts';
import type { Db } from '../../../platform/db/store.ts';
import { companyNamed } from '../../../platform/directory/companyNamed.ts';
import { standing } from './lapses.ts';
import type { AppointmentRow } from './tables.ts';

type Scope = Pick<Context, 'db'>;
type TimedScope = Scope & Pick<Context, 'now'>;
type Kind = AppointmentRow['kind'];

/** The appointments of one kind that the caller may reach, newest first. */
export const appointmentsIn = ({ db }: Scope, kind: Kind) =>
  db
    .selectFrom('appointments')
    .innerJoin('companies', 'companies.id', 'appointments.companyId')
    .leftJoin('files', 'files.id', 'appointments.reportId')
    .selectAll('appointments')
    .select([
      'companies.name as companyName',
      'files.name as reportName',
      'files.size as reportSize',
    ])
    .where('appointments.kind', '=', kind)
    .orderBy('appointments.createdAt', 'desc')
    .orderBy('appointments.id', 'desc');

export type AppointmentRecord = Awaited<
  ReturnType<ReturnType<typeof appointmentsIn>['executeTakeFirstOrThrow']>
>;

export const appointmentById = async (scope: TimedScope, kind: Kind, id: string) =>
  standing(await rowById(appointmentsIn(scope, kind), id, '预约', 'appointments.id'), scope.now);

export function appointmentsMatching(scope: TimedScope, kind: Kind, filters: AppointmentFilters) {
  const { checkState, tel, screenDate, appointmentDate, companyId, companyName } = filters;
  let query = appointmentsIn(scope, kind);
  if (checkState)
    query = query.where((eb) => {
      const pending = eb.and([
        eb('reviewState', '=', 0),
        eb('cancelledAt', 'is', null),
        eb('lapsesAt', '>', scope.now.toISOString()),
      ]);
      return checkState === 1 ? pending : eb.not(pending);
    });
  if (tel) query = query.where(contains('appointments.tel', normalizeMobile(tel)));
  if (screenDate) query = query.where(onParkDay('appointments.createdAt', screenDate));
  if (appointmentDate) query = query.where('date', '=', appointmentDate);
  if (companyId) query = query.where('appointments.companyId', '=', companyId);
  else if (companyName) query = query.where(companyNamed('companies.id', companyName));
  return query;
}

/** What each appointment of a kind stores of its own. */
export const particularsOfAll = async <Particulars>(db: Db, kind: Kind) =>
  (
    await db.selectFrom('appointments').select('particulars').where('kind', '=', kind).execute()
  ).map(({ particulars }) => JSON.parse(particulars) as Particulars);
