import {
  formatInstant,
  matchKey,
  slotHours,
  slotOf,
  slotProblem,
  type BookingAudit,
  type BookingContact,
  type OpeningHours,
  type SlotChoice,
} from '@biopark/domain';
import { scopeOf } from '../backend/access.ts';
import { companyFor } from '../backend/companyScope.ts';
import type { Context, WorkContext } from '../backend/context.ts';
import { invalidFields, Refusal } from '../backend/refusal.ts';
import { newId } from '../db/ids.ts';
import { followersOf } from '../messages/followersOf.ts';
import { companyContacts, notify } from '../messages/notify.ts';
import type { BookingKind } from './kind.ts';
import { momentOf, MOVED_OUT } from './lapses.ts';
import { bookingsOf, describeBooking, rivalsOf } from './queries.ts';
import type { BookingRow } from './tables.ts';

export function handles({ user }: Context, kind: BookingKind, row: BookingRow): boolean {
  if (!user.permissions.includes(kind.handlers)) return false;
  const scope = scopeOf(user, kind.handlers);
  return scope === null || scope === row.ownerId;
}

/** Tells whoever comes second who was first. */
export const alreadyChanged = ({ words }: BookingKind, row: BookingRow): string =>
  row.status === 5
    ? `该预约已失效：${row.reason}`
    : row.changedAt
      ? `该预约已由${row.changedBy}于 ${formatInstant(row.changedAt)} ${words.statuses[row.status].slice(1)}`
      : `该预约尚${words.statuses[row.status]}`;

export async function tell(
  context: WorkContext,
  kind: BookingKind,
  row: BookingRow,
  side: 'applicant' | 'owner',
  event: string,
  note = '',
) {
  const { db, author } = context;
  const people =
    side === 'applicant'
      ? await followersOf(db, row.applicantId, row.companyId)
      : await companyContacts(db, row.ownerId ?? '');
  await notify(
    context,
    people.filter((id) => id !== author.id),
    {
      subject: kind.subject,
      subjectId: row.id,
      title: kind.label + event,
      body: `${describeBooking(row)}。${note}`,
      link: `${side === 'applicant' ? kind.ownPath : kind.deskPath}?id=${row.id}`,
    },
  );
}

/** Stores the new status, puts it on the timeline and tells the applicant. */
export async function moveBooking(
  context: WorkContext,
  kind: BookingKind,
  row: BookingRow,
  changes: Pick<BookingRow, 'status'> & Partial<BookingRow>,
  action: string,
  note?: string,
): Promise<void> {
  const { db, now, author } = context;
  await db
    .updateTable('bookings')
    .set({ ...changes, changedBy: author.realname, changedAt: now.toISOString() })
    .where('id', '=', row.id)
    .execute();
  context.log({ subject: kind.subject, subjectId: row.id, action, note });
  await tell(
    context,
    kind,
    { ...row, ...changes },
    'applicant',
    changes.status === row.status ? '已更正' : kind.words.statuses[changes.status],
    note,
  );
}

interface BookingRequest extends Pick<BookingRow, 'mark' | 'resourceId' | 'title' | 'ownerId'> {
  facts: object;
  /** More text by which lists find it. */
  keywords?: string;
  choice?: SlotChoice;
  hours?: OpeningHours;
}

export async function requestBooking(
  context: Context,
  kind: BookingKind,
  { companyId, contactName, contactNum, backup }: BookingContact,
  { facts, keywords = '', choice, hours, ...resource }: BookingRequest,
): Promise<{ id: string }> {
  const { db, now, user } = context;
  const problem = choice && slotProblem(choice, now, hours);
  if (problem) throw invalidFields(problem);
  const company = await companyFor(context, companyId);
  const row: BookingRow = {
    ...resource,
    ...(choice ? slotOf(choice) : { startTime: null, endTime: null }),
    id: newId(now),
    searchKey: matchKey(`${resource.title}|${keywords}`),
    facts: JSON.stringify(facts),
    companyId: company.id,
    applicantId: user.id,
    contactName,
    contactNum,
    backup: backup ?? null,
    status: 0,
    reason: null,
    changedBy: null,
    changedAt: null,
    createdAt: now.toISOString(),
  };
  const [holder] = await rivalsOf(context, row, kind.holding);
  if (holder) throw new Refusal('conflict', `${slotHours(holder)} 已被预约，请另选时段`);
  await db.insertInto('bookings').values(row).execute();
  context.log({ subject: kind.subject, subjectId: row.id, action: '提交预约' });
  await tell(context, kind, row, 'owner', kind.words.statuses[0], `申请企业：${company.name}`);
  return { id: row.id };
}

/** Stores the lapse of each pending booking that can never be accepted, and tells its applicant. */
export async function storeLapses(
  context: WorkContext,
  kind: BookingKind,
  mark: BookingRow['mark'],
): Promise<void> {
  const lapsed = await bookingsOf(context, [mark], { status: 5 })
    .where('b.status', '=', 0)
    .execute();
  for (const row of lapsed)
    await moveBooking(
      context,
      kind,
      row,
      { status: 5, reason: row.lapse },
      '预约失效',
      `${row.lapse}`,
    );
}

/** Writes run as if one after another, so of two overlapping acceptances the second sees the first. */
export async function decideBooking(
  context: Context,
  kind: BookingKind,
  row: BookingRow,
  { status, reason }: BookingAudit,
): Promise<void> {
  if (row.status !== 0) throw new Refusal('conflict', alreadyChanged(kind, row));

  const verb = status === 1 ? kind.words.accept : kind.words.reject;
  await moveBooking(
    context,
    kind,
    row,
    { status, reason },
    `${verb}预约`,
    reason && `${verb}原因：${reason}`,
  );
  if (status === 1) await storeLapses(context, kind, row.mark);
}

/** Why the caller may not cancel, or null. Staff may also clear a booking to which nobody came. */
export function cancellationObstacle(
  context: Context,
  kind: BookingKind,
  row: BookingRow,
): string | null {
  const { user } = context;
  if (row.status > 1) return alreadyChanged(kind, row);
  if (user.movedOutOn) return MOVED_OUT;
  const isStaff = handles(context, kind, row) && scopeOf(user, kind.handlers) === null;
  if (isStaff && row.status === 1) return null;
  const isAdmin = user.companyId === row.companyId && user.permissions.includes('members.manage');
  if (row.applicantId !== user.id && !isAdmin) return '只有申请人或其企业管理员可以取消预约';
  const begun = row.status === 1 && row.startTime !== null && row.startTime <= momentOf(context);
  return begun ? '该预约已开始，如需取消请联系园区' : null;
}

export async function cancelBooking(
  context: Context,
  kind: BookingKind,
  row: BookingRow,
): Promise<void> {
  const obstacle = cancellationObstacle(context, kind, row);
  if (obstacle) throw new Refusal('conflict', obstacle);
  await moveBooking(context, kind, row, { status: 3 }, '取消预约');
  await tell(
    context,
    kind,
    row,
    'owner',
    kind.words.statuses[3],
    `取消人：${context.user.realname}`,
  );
}
