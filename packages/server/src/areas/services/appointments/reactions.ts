import { parkDate } from '@biopark/domain/internal';
import type { Chore } from '../../../platform/backend/area.ts';
import { within } from '../../../platform/backend/companyScope.ts';
import type { Context, WorkContext } from '../../../platform/backend/context.ts';
import type { Reactions } from '../../../platform/backend/events.ts';
import { momentOf, MOVED_OUT } from '../../../platform/bookings/lapses.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { parkListsOf } from '../../../platform/lists/storedLists.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { handOver } from '../../../platform/workflow/handOver.ts';
import { storeCancellation } from './cancellation.ts';
import type { AppointmentKind } from './kind.ts';
import { labs } from './labs.ts';
import { standing, TIME_PASSED } from './lapses.ts';
import { linkTo, peopleOf } from './notices.ts';
import { appointmentsIn } from './queries.ts';
import { visits } from './visits.ts';

const kinds: AppointmentKind<object>[] = [visits, labs];

async function storeLapses(context: WorkContext, kind: AppointmentKind<object>) {
  const { db, now } = context;
  const due = await appointmentsIn({ db }, kind.name)
    .where('reviewState', '=', 0)
    .where('cancelledAt', 'is', null)
    .where('lapsesAt', '<=', now.toISOString())
    .execute();
  for (const record of due) {
    const { id, cancelledAt, reviewNote } = standing(record, now);
    await updateRow(db, 'appointments', id, { cancelledAt, reviewNote });
    const about = { subject: kind.name, subjectId: id };
    context.log({ ...about, action: '预约失效', note: TIME_PASSED });
    await notify(context, await peopleOf(db, record), {
      ...about,
      title: `${kind.label}已失效`,
      body: `${kind.describe(kind.factsOf(record), await parkListsOf(db))}。${TIME_PASSED}`,
      link: linkTo(kind, record.date, 2),
    });
  }
}

export const appointmentChores: Chore[] = kinds.map((kind) => ({
  title: `${kind.label}失效`,
  run: (context) => storeLapses(context, kind),
}));

/** A company's appointments that are pending, or approved and still ahead. */
async function openAppointments(context: Context, companyId: string) {
  const { db, now } = context;
  const lists = await parkListsOf(db);
  const open = [];
  for (const kind of kinds) {
    const records = await appointmentsIn(within({ db }, companyId), kind.name)
      .where((eb) =>
        eb('reviewState', '=', 0).or(eb('reviewState', '=', 1).and('date', '>=', parkDate(now))),
      )
      .execute();
    for (const record of records) {
      const facts = kind.factsOf(record);
      const live = record.reviewState === 0 || kind.isAhead(facts, momentOf(context));
      if (live && !standing(record, now).cancelledAt)
        open.push({ kind, record, name: kind.describe(facts, lists) });
    }
  }
  return open;
}

export const appointmentReactions: Reactions = {
  companyMovedOut: async (context, { company }) =>
    (await openAppointments(context, company.id)).map(({ kind, record, name }) => ({
      shown: { kind: kind.label, name, outcome: '取消' },
      apply: () => storeCancellation(context, kind, record, MOVED_OUT),
    })),

  userLeftCompany: async (context, event) =>
    handOver(
      context,
      event,
      (await openAppointments(context, event.companyId))
        .filter(({ record }) => record.applicantId === event.user.id)
        .map(({ kind, record, name }) => ({
          kind: kind.label,
          name,
          subject: kind.name,
          subjectId: record.id,
          link: linkTo(kind, record.date, record.reviewState === 0 ? 1 : 2),
          contact: record.contacts,
          setContact: ({ realname, phone }) =>
            updateRow(context.db, 'appointments', record.id, { contacts: realname, tel: phone }),
        })),
    ),

  async userRenamed({ db }, { user, formerName }) {
    const own = db.updateTable('appointments').where('applicantId', '=', user.id);
    return [
      { apply: () => own.set({ applicantName: user.realname }).execute() },
      {
        apply: () =>
          own.set({ contacts: user.realname }).where('contacts', '=', formerName).execute(),
      },
    ];
  },
};
