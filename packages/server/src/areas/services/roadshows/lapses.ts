import { parkDate } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { livePitches, pitchLink, ROADSHOW_OVER, type PitchRecord } from './pitchQueries.ts';

/** Ends a waiting or approved application that cannot go ahead, and tells the company. */
export async function lapsePitch(context: WorkContext, row: PitchRecord, lapse: string) {
  const { db, now } = context;
  await updateRow(db, 'pitches', row.id, { lapse, withdrawnAt: now.toISOString() });
  const about = { subject: 'pitch', subjectId: row.id } as const;
  context.log({ ...about, action: '申请失效', note: lapse });
  await notify(context, await followersOf(db, row.submitterId, row.companyId), {
    ...about,
    title: '路演申请已失效',
    body: `${row.projectName}，${row.roadshowTitle}（${row.eventDate}）。${lapse}`,
    link: pitchLink(row.id),
  });
}

export async function storePitchLapses(context: WorkContext) {
  const due = await livePitches(context.db)
    .where('p.reviewState', '=', 0)
    .where('a.eventDate', '<', parkDate(context.now))
    .execute();
  for (const row of due) await lapsePitch(context, row, ROADSHOW_OVER);
}
