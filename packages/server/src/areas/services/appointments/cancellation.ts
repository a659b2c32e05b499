import { formatInstant } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { parkListsOf } from '../../../platform/lists/storedLists.ts';
import { notify } from '../../../platform/messages/notify.ts';
import type { AppointmentKind } from './kind.ts';
import { stateOf, TIME_PASSED } from './lapses.ts';
import { linkTo, peopleOf } from './notices.ts';
import type { AppointmentRecord } from './queries.ts';

export const cancelledMessage = (record: AppointmentRecord): string =>
  stateOf(record).lapsed
    ? `该预约已失效：${TIME_PASSED}`
    : `该预约已于 ${formatInstant(record.cancelledAt ?? '')} 取消`;

/** Why the caller may not cancel an appointment that they can see, or null. */
export function cancellationObstacle<Facts>(
  { user, now, onlyCompany }: Context,
  kind: AppointmentKind<Facts>,
  record: AppointmentRecord,
): string | null {
  if (record.cancelledAt) return cancelledMessage(record);
  if (record.reviewState === -1) return '该预约未通过审核，无需取消';
  if (onlyCompany && record.applicantId !== user.id && !user.permissions.includes('members.manage'))
    return '只有提交人或企业管理员可以取消预约';
  const ahead = kind.isAhead(kind.factsOf(record), formatInstant(now.toISOString()));
  return record.reviewState === 0 || ahead ? null : '该预约已开始或已结束，不能取消';
}

export async function cancel<Facts>(
  context: Context,
  kind: AppointmentKind<Facts>,
  record: AppointmentRecord,
): Promise<void> {
  const obstacle = cancellationObstacle(context, kind, record);
  if (obstacle) throw new Refusal('conflict', obstacle);
  await storeCancellation(context, kind, record);
}

/** Without a reason, the message names who cancelled. */
export async function storeCancellation<Facts>(
  context: Context,
  kind: AppointmentKind<Facts>,
  record: AppointmentRecord,
  reason?: string,
): Promise<void> {
  const { db, now, user } = context;
  await updateRow(db, 'appointments', record.id, { cancelledAt: now.toISOString() });

  const about = { subject: kind.name, subjectId: record.id };
  context.log({ ...about, action: '取消预约', note: reason });
  // Whoever approved it may have made arrangements.
  const people = [
    ...(await peopleOf(db, record)),
    ...(record.reviewerId ? [record.reviewerId] : []),
  ];
  await notify(
    context,
    people.filter((id) => id !== user.id),
    {
      ...about,
      title: `${kind.label}已取消`,
      body: `${record.companyName}，${kind.describe(kind.factsOf(record), await parkListsOf(db))}。${reason ?? `取消人：${user.realname}`}`,
      link: linkTo(kind, record.date, 2),
    },
  );
}
