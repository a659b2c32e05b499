import {
  demandKinds,
  demandSummary,
  formatInstant,
  nextDemandSteps,
  type DemandAudit,
  type DemandKind,
  type DemandNote,
  type DemandState,
  type DemandStep,
  type NewDemand,
} from '@biopark/domain';
import { companyFor } from '../backend/companyScope.ts';
import type { Context } from '../backend/context.ts';
import { Refusal } from '../backend/refusal.ts';
import { newId } from '../db/ids.ts';
import { decide } from '../reviews/decide.ts';
import { followersOf } from '../workbench/followersOf.ts';
import { notify } from '../workbench/notify.ts';
import { demandById, demandLink, demandTitle } from './demandQueries.ts';
import type { DemandRow } from './tables.ts';

/** What was done to bring a demand into each state. */
export const demandVerbs: Record<DemandState, string> = {
  waiting: '提交',
  working: '受理',
  done: '办结',
  rejected: '驳回',
  withdrawn: '撤回',
};

const destinations = { accept: 'working', complete: 'done', withdraw: 'withdrawn' } as const;

/** Puts a step on the timeline and in the inbox of each follower who did not take it. */
async function announce(context: Context, row: DemandRow, state: DemandState, note?: string) {
  const about = { subject: 'demand', subjectId: row.id } as const;
  context.log({ ...about, action: `${demandVerbs[state]}需求`, note });
  const followers = await followersOf(context.db, row.submitterId, row.companyId);
  await notify(
    context,
    followers.filter((id) => id !== context.user.id),
    {
      ...about,
      link: demandLink(row),
      title: `${demandTitle(row)}已${demandVerbs[state]}`,
      body: `${demandSummary(row)}\n${context.author.realname}${note ? `：${note}` : `已${demandVerbs[state]}`}`,
    },
  );
}

function requireStep(row: DemandRow, step: DemandStep): void {
  if (nextDemandSteps(row).includes(step)) return;
  if (row.movedAt)
    throw new Refusal(
      'conflict',
      `该需求已由${row.movedBy}于 ${formatInstant(row.movedAt)} ${demandVerbs[row.state]}`,
    );
  throw new Refusal(
    'conflict',
    demandKinds[row.kind].reviewed ? '该需求尚未审核，请先审核' : '该需求尚未受理，请先受理',
  );
}

const moveTo = ({ db, author, now }: Context, id: string, changes: Partial<DemandRow>) =>
  db
    .updateTable('demands')
    .set({ ...changes, movedBy: author.realname, movedAt: now.toISOString() })
    .where('id', '=', id)
    .execute();

export async function raiseDemand(
  context: Context,
  kind: DemandKind,
  { companyId, type, propertyType, ...texts }: NewDemand,
): Promise<{ id: string }> {
  const row = await context.db
    .insertInto('demands')
    .values({
      ...texts,
      id: newId(context.now),
      kind,
      typeCode: type ?? propertyType,
      companyId: (await companyFor(context, companyId)).id,
      submitterId: context.user.id,
      state: 'waiting',
      reviewState: 0,
      createdAt: context.now.toISOString(),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await announce(context, row, 'waiting');
  return { id: row.id };
}

/** Takes one step. Of two people who take it at once, the second is told who was first. */
export async function advanceDemand(
  context: Context,
  step: keyof typeof destinations,
  { id, note }: DemandNote,
): Promise<void> {
  const row = await demandById(context, id);
  requireStep(row, step);
  const state = destinations[step];
  await moveTo(context, id, { state, note: note ?? null });
  await announce(context, row, state, note);
}

export async function reviewDemand(
  context: Context,
  { id, isCheck, rejectionReasons }: DemandAudit,
): Promise<void> {
  const row = await demandById(context, id);
  if (!demandKinds[row.kind].reviewed) throw new Refusal('invalid', '该类需求无需审核，请直接受理');
  // A demand that has been decided is refused by `decide`, which names the reviewer.
  if (row.reviewState === 0) requireStep(row, 'review');
  const review = await decide(
    context,
    {
      subject: 'demand',
      record: row,
      kind: demandTitle(row),
      title: demandSummary(row),
      tell: await followersOf(context.db, row.submitterId, row.companyId),
      link: demandLink(row),
    },
    isCheck,
    rejectionReasons,
  );
  await moveTo(context, id, {
    ...review,
    state: isCheck === 1 ? 'working' : 'rejected',
    note: review.reviewNote,
  });
}
