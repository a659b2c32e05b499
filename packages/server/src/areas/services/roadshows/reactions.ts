import { parkDate } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import type { Reactions } from '../../../platform/backend/events.ts';
import { MOVED_OUT } from '../../../platform/bookings/lapses.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { handOver } from '../../../platform/workflow/handOver.ts';
import { lapsePitch } from './lapses.ts';
import { livePitches, pitchLink, type PitchRecord } from './pitchQueries.ts';

const kind = '路演申请';

const pitchesAhead = ({ db, now }: Context, companyId: string) =>
  livePitches(db)
    .where('p.companyId', '=', companyId)
    .where('a.eventDate', '>=', parkDate(now))
    .orderBy('p.id');

const nameOf = ({ projectName, roadshowTitle }: PitchRecord) =>
  `${projectName}（${roadshowTitle}）`;

export const roadshowReactions: Reactions = {
  // Those at the company's own roadshows end as these are called off.
  companyMovedOut: async (context, { company }) =>
    (
      await pitchesAhead(context, company.id)
        .where((eb) => eb('a.companyId', 'is', null).or('a.companyId', '!=', company.id))
        .execute()
    ).map((row) => ({
      shown: { kind, name: nameOf(row), outcome: '失效，让出名额' },
      apply: () => lapsePitch(context, row, MOVED_OUT),
    })),

  async userLeftCompany(context, event) {
    const rows = await pitchesAhead(context, event.companyId)
      .where('p.submitterId', '=', event.user.id)
      .execute();
    return handOver(
      context,
      event,
      rows.map((row) => ({
        kind,
        name: nameOf(row),
        subject: 'pitch',
        subjectId: row.id,
        link: pitchLink(row.id),
        contact: row.speaker,
        setContact: ({ realname, phone }) =>
          updateRow(context.db, 'pitches', row.id, { speaker: realname, tel: phone }),
      })),
    );
  },

  userRenamed: async ({ db }, { user, formerName }) => [
    {
      apply: () =>
        db
          .updateTable('pitches')
          .set({ speaker: user.realname })
          .where((eb) => eb.and({ submitterId: user.id, speaker: formerName }))
          .execute(),
    },
  ],
};
