import { appointmentStateLabels } from '@biopark/domain/internal';
import type { Area } from '../../../platform/backend/area.ts';
import { under } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { countOf } from '../../../platform/db/queries.ts';
import { parkListsOf } from '../../../platform/lists/storedLists.ts';
import { applicationsIn } from '../../../platform/workflow/applicationSource.ts';
import { stageOfReview } from '../../../platform/workflow/decide.ts';
import { waitingIn, type WorkQueue } from '../../../platform/workflow/waiting.ts';
import type { AppointmentKind } from './kind.ts';
import { labHandlers, labs, labUse } from './labs.ts';
import { standing, stateOn } from './lapses.ts';
import { linkTo } from './notices.ts';
import { appointmentsIn, appointmentsMatching } from './queries.ts';
import { appointmentChores, appointmentReactions } from './reactions.ts';
import { visitHandlers, visitPlaceUse, visits } from './visits.ts';

const queueOf = <Facts>(kind: AppointmentKind<Facts>): WorkQueue => ({
  permission: 'appointments.review',
  async waiting(context) {
    const lists = await parkListsOf(context.db);
    return waitingIn(
      appointmentsMatching(context, kind.name, { checkState: 1 }),
      'appointments.createdAt',
      (record) => ({
        id: record.id,
        what: kind.describe(kind.factsOf(record), lists),
        who: record.companyName,
      }),
    );
  },
});

function applicationsOf<Facts>(context: Context, kind: AppointmentKind<Facts>) {
  const { db, user, now } = context;
  const own = appointmentsIn(under(context, 'appointments.book'), kind.name);
  return applicationsIn(own.where('applicantId', '=', user.id), {
    table: 'appointments',
    kind: kind.label,
    state: stateOn(now),
    stages: { ...stageOfReview, lapsed: 'closed', cancelled: 'closed' },
    labels: { ...appointmentStateLabels, lapsed: '已失效', cancelled: '已取消' },
    async details(records) {
      const lists = await parkListsOf(db);
      return records.map((stored) => {
        const record = standing(stored, now);
        const waits = !record.cancelledAt && record.reviewState === 0;
        return {
          id: record.id,
          title: kind.describe(kind.factsOf(record), lists),
          note: record.reportId ? '实验报告已上传' : record.reviewNote,
          link: linkTo(kind, record.date, waits ? 1 : 2),
        };
      });
    },
  });
}

export const appointmentsArea: Area = {
  module: 'appointments',
  handlers: [...visitHandlers, ...labHandlers],
  queues: { visits: queueOf(visits), labs: queueOf(labs) },
  reactions: appointmentReactions,
  chores: appointmentChores,
  listUses: { labs: labUse, visitPlaces: visitPlaceUse },
  fileReaders: {
    async lab(context, id) {
      const own = appointmentsIn(under(context, 'appointments.book'), 'lab').where(
        'appointments.id',
        '=',
        id,
      );
      return (await countOf(own)) > 0;
    },
  },
  applications: (context) => [applicationsOf(context, visits), applicationsOf(context, labs)],
};
