import { canCallOff, parkDate, type ActivityCallOff } from '@biopark/domain/internal';
import { within } from '../../../platform/backend/companyScope.ts';
import type { Context, WorkContext } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { lapsePitch } from '../roadshows/lapses.ts';
import { livePitches } from '../roadshows/pitchQueries.ts';
import {
  activityLinks,
  activityRows,
  DAY_PASSED,
  managedActivity,
  toActivity,
  type Found,
} from './activityQueries.ts';

export const organizersOf = async (db: Db, { creatorId, companyId }: Found): Promise<string[]> =>
  companyId ? followersOf(db, creatorId, companyId) : [creatorId];

/** Ends a pending activity without a review. */
export async function lapseActivity(context: WorkContext, row: Found, reason: string) {
  const { db, now, author } = context;
  await updateRow(db, 'activities', row.id, {
    reviewState: -1,
    lapsed: 1,
    reviewNote: reason,
    reviewedBy: author.realname,
    reviewedAt: now.toISOString(),
  });
  const about = { subject: 'activity', subjectId: row.id } as const;
  context.log({ ...about, action: '申请失效', note: reason });
  await notify(context, await organizersOf(db, row), {
    ...about,
    title: '活动申请已失效',
    body: `${row.title}。${reason}`,
    link: activityLinks.own(row.id),
  });
}

export async function storeActivityLapses(context: WorkContext) {
  const due = await activityRows(context.db)
    .where('a.reviewState', '=', 0)
    .where('a.eventDate', '<', parkDate(context.now))
    .execute();
  for (const row of due) await lapseActivity(context, row, DAY_PASSED);
}

/** The sign-ups stay, so that the organiser can still reach those who were coming. */
export async function callOff(context: WorkContext, row: Found, reason: string) {
  const { db, author } = context;
  await updateRow(db, 'activities', row.id, { calledOff: reason });
  const about = { subject: 'activity', subjectId: row.id } as const;
  context.log({ ...about, action: '取消活动', note: reason });
  const guests = await db
    .selectFrom('signUps')
    .select('userId')
    .where('activityId', '=', row.id)
    .execute();
  const people = [...guests.map(({ userId }) => userId), ...(await organizersOf(db, row))];
  await notify(
    context,
    people.filter((id) => id !== author.id),
    {
      ...about,
      title: '活动已取消',
      body: `${row.title}，原定 ${row.eventDate}。取消原因：${reason}`,
      link: activityLinks.published(row.id),
    },
  );
  for (const pitch of await livePitches(db).where('p.activityId', '=', row.id).execute())
    await lapsePitch(context, pitch, `路演已取消：${reason}`);
}

export async function callOffActivity(context: Context, { id, reason }: ActivityCallOff) {
  const row = await managedActivity(context, id);
  if (row.calledOff) throw new Refusal('conflict', '该活动已取消');
  if (!canCallOff(toActivity(row, context.now), parkDate(context.now)))
    throw new Refusal('conflict', '只有已发布且尚未举办的活动可以取消');
  // Other companies' pitches end with it.
  await callOff(within(context, null), row, reason);
}
