import type {
  Appointment,
  AppointmentCalls,
  AppointmentHistory,
  ShapedCall,
  WireLabFacts,
  WireVisitFacts,
} from '@biopark/domain/internal';
import { appointmentFiltersSchema, appointmentQuerySchema } from '@biopark/domain/internal/schemas';
import { sql } from 'kysely';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { handle, type Handler } from '../../../platform/backend/handler.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import type { Sorts } from '../../../platform/backend/sorting.ts';
import { sortsOver } from '../../../platform/db/ordering.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { parkListsOf } from '../../../platform/lists/storedLists.ts';
import { decide } from '../../../platform/workflow/decide.ts';
import { cancel, cancellationObstacle, cancelledMessage } from './cancellation.ts';
import { clashWarnings } from './clashes.ts';
import { exportAppointments } from './exportAppointments.ts';
import type { AppointmentKind } from './kind.ts';
import { standing, stateOf } from './lapses.ts';
import { linkTo, peopleOf } from './notices.ts';
import { appointmentById, appointmentsMatching, type AppointmentRecord } from './queries.ts';

const { byValue, byName } = sortsOver('appointments');

const shared = {
  companyName: byName('companies.name'),
  contacts: byName('contacts'),
  username: byName('applicantName'),
  createTime: byValue('createdAt'),
  checkTime: byValue('reviewedAt'),
  state: byValue(
    (now) =>
      sql`case when cancelled_at is not null or (review_state = 0 and lapses_at <= ${now.toISOString()}) then 2 else review_state end`,
  ),
};

const sorts = {
  visit: [shared, { visitDate: byValue('date') }, 'visitorsNum'] satisfies Sorts<WireVisitFacts>,
  lab: [
    shared,
    { usagePeriod: byValue('lapsesAt') },
    'appointmentType',
  ] satisfies Sorts<WireLabFacts>,
};

/** The calls that visits and laboratory bookings share: all but adding one. */
export function appointmentHandlers<Facts extends object>(
  kind: AppointmentKind<Facts>,
  calls: Omit<AppointmentCalls<NoInfer<Facts>, never>, 'add'>,
): Handler[] {
  const { name, label } = kind;
  const reading: ShapedCall<'byId', { id: string }, Appointment & AppointmentHistory> =
    calls.detail;

  const toWire = (context: Context, record: AppointmentRecord): Appointment & Facts => ({
    id: record.id,
    companyId: record.companyId,
    companyName: record.companyName,
    contacts: record.contacts,
    tel: record.tel,
    username: record.applicantName,
    createTime: record.createdAt,
    ...stateOf(record),
    checkTime: record.reviewedAt,
    rejectionReasons: record.reviewNote,

    cancellable: cancellationObstacle(context, kind, record) === null,
    ...kind.factsOf(record),
  });

  return [
    handle(calls.list, {
      title: `${label}列表`,
      sorts: sorts[name] as never,
      access: 'appointments.book',
      input: appointmentQuerySchema,
      run: (context, query) =>
        listOf(appointmentsMatching(context, name, query), query, (record) =>
          toWire(context, standing(record, context.now)),
        ),
    }),

    handle(reading, {
      title: `${label}详情`,
      access: 'appointments.book',
      async run(context, { id }) {
        const record = await appointmentById(context, name, id);
        const facts = kind.factsOf(record);
        const lists = await parkListsOf(context.db);
        const pending = record.reviewState === 0 && !record.cancelledAt;
        return {
          ...toWire(context, record),
          warnings: pending
            ? await clashWarnings(context, kind, record, (other) => kind.clash(facts, other, lists))
            : [],
          timeline: await timelineOf(context.db, name, id),
        };
      },
    }),

    handle(calls.decide, {
      title: `审核${label}`,
      access: 'appointments.review',
      async run(context, { id, isCheck, rejectionReasons }) {
        const record = await appointmentById(context, name, id);
        if (record.cancelledAt) throw new Refusal('conflict', cancelledMessage(record));
        const review = await decide(
          context,
          {
            subject: name,
            record,
            kind: label,
            title: kind.describe(kind.factsOf(record), await parkListsOf(context.db)),
            tell: await peopleOf(context.db, record),
            link: linkTo(kind, record.date, 2),
          },
          isCheck,
          rejectionReasons,
        );
        await updateRow(context.db, 'appointments', id, { ...review, reviewerId: context.user.id });
      },
    }),

    handle(calls.cancel, {
      title: `取消${label}`,
      access: 'appointments.book',
      run: async (context, { id }) =>
        cancel(context, kind, await appointmentById(context, name, id)),
    }),

    handle(calls.export, {
      title: `导出${label}`,
      sortedLike: calls.list,
      access: 'appointments.book',
      input: appointmentFiltersSchema,
      run: (context, filters) => exportAppointments(context, kind, filters),
    }),
  ];
}
