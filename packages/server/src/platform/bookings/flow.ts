import {
  bookingFlow,
  matchKey,
  slotHours,
  slotOf,
  slotProblem,
  type BookingAudit,
  type BookingContact,
  type BookingStep,
  type OpeningHours,
  type SlotChoice,
} from '@biopark/domain/internal';
import { scopeOf } from '../backend/access.ts';
import { companyFor } from '../backend/companyScope.ts';
import type { Context, WorkContext } from '../backend/context.ts';
import { invalidFields, Refusal } from '../backend/refusal.ts';
import { newId } from '../db/ids.ts';
import { updateRow } from '../db/rows.ts';
import { followersOf } from '../messages/followersOf.ts';
import { companyContacts, notify } from '../messages/notify.ts';
import { requireStep, takeStep } from '../workflow/takeStep.ts';
import type { BookingKind } from './kind.ts';
import { momentOf, MOVED_OUT } from './lapses.ts';
import { bookingsOf, describeBooking, rivalsOf } from './queries.ts';
import type { BookingRow } from './tables.ts';

export function handles({ user }: Context, kind: BookingKind, row: BookingRow): boolean {
  if (!user.permissions.includes(kind.handlers)) return false;
  const scope = scopeOf(user, kind.handlers);
  return scope === null || scope === row.ownerId;
}

const standingOf = ({ words, subject }: BookingKind, { id, status }: BookingRow) => ({
  flow: bookingFlow(words),
  subject,
  id,
  state: status,
});

export async function requireBookingStep(
  context: WorkContext,
  kind: BookingKind,
  row: BookingRow,
  step: BookingStep,
): Promise<void> {
  if (row.status === 5) throw new Refusal('conflict', `该预约已失效：${row.reason}`);
  await requireStep(context, standingOf(kind, row), step);
}

async function messageOn(
  { db, author }: WorkContext,
  kind: BookingKind,
  row: BookingRow,
  side: 'applicant' | 'owner',
  event: string,
  note = '',
) {
  const people =
    side === 'applicant'
      ? await followersOf(db, row.applicantId, row.companyId)
      : await companyContacts(db, row.ownerId ?? '');
  return {
    to: people.filter((id) => id !== author.id),
    title: kind.label + event,
    body: `${describeBooking(row)}。${note}`,
    link: `${side === 'applicant' ? kind.ownPath : kind.deskPath}?id=${row.id}`,
  };
}

export async function tell(...news: Parameters<typeof messageOn>) {
  const [context, { subject }, { id: subjectId }] = news;
  const { to, ...message } = await messageOn(...news);
  await notify(context, to, { subject, subjectId, ...message });
}

/** Takes a step and tells the applicant. */
export async function moveBooking(
  context: WorkContext,
  kind: BookingKind,
  row: BookingRow,
  step: BookingStep,
  changes: Partial<BookingRow> = {},
  note?: string,
): Promise<void> {
  const standing = standingOf(kind, row);
  const { to } = standing.flow.steps[step];
  const event = to === undefined ? '已更正' : kind.words.statuses[to];
  await takeStep(context, standing, step, {
    store: (status) => updateRow(context.db, 'bookings', row.id, { ...changes, status }),
    note,
    message: await messageOn(context, kind, { ...row, ...changes }, 'applicant', event, note),
  });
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
    await moveBooking(context, kind, row, 'lapse', { reason: row.lapse }, `${row.lapse}`);
}

/** Writes run as if one after another, so of two overlapping acceptances the second sees the first. */
export async function decideBooking(
  context: Context,
  kind: BookingKind,
  row: BookingRow,
  { status, reason }: BookingAudit,
): Promise<void> {
  const step = status === 1 ? 'accept' : 'reject';
  await requireBookingStep(context, kind, row, step);
  const verb = kind.words[step];
  await moveBooking(context, kind, row, step, { reason }, reason && `${verb}原因：${reason}`);
  if (status === 1) await storeLapses(context, kind, row.mark);
}

/** Why the caller may not cancel, or null. Staff may also clear a booking to which nobody came. */
export function cancellationObstacle(
  context: Context,
  kind: BookingKind,
  row: BookingRow,
): string | null {
  const { user } = context;
  if (row.status > 1) return `该预约${kind.words.statuses[row.status]}`;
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
  await requireBookingStep(context, kind, row, 'cancel');
  const obstacle = cancellationObstacle(context, kind, row);
  if (obstacle) throw new Refusal('conflict', obstacle);
  await moveBooking(context, kind, row, 'cancel');
  await tell(
    context,
    kind,
    row,
    'owner',
    kind.words.statuses[3],
    `取消人：${context.user.realname}`,
  );
}
