import {
  demandFlow,
  demandKinds,
  demandParticularsOf,
  demandSummary,
  demandTypes,
  finishedStepCount,
  formatInstant,
  nextDemandSteps,
  offeredEntries,
  parkDate,
  type Check,
  type DemandAssignment,
  type DemandKind,
  type DemandNote,
  type DemandStep,
  type FinishedServiceStep,
  type NewDemand,
} from '@biopark/domain/internal';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { invalidFields, Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { updateRow } from '../../../platform/db/rows.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { checkOffered, parkListsOf } from '../../../platform/lists/storedLists.ts';
import { followersOf } from '../../../platform/messages/followersOf.ts';
import { decide } from '../../../platform/workflow/decide.ts';
import { overtaken, recordStep, takeStep } from '../../../platform/workflow/takeStep.ts';
import { demandById, demandLink, demandTitle, stepsOf } from './demandQueries.ts';
import { processesOf } from './processSteps.ts';
import type { DemandRow } from './tables.ts';

interface News {
  /** On the timeline. */
  action: string;
  /** Follows the kind in the message's title, such as 已受理. */
  outcome: string;
  note?: string | undefined;
  /** Who hears of it besides the followers. */
  also?: string[];
}

/** For each follower who did not take the step. */
async function messageOn(
  { db, user }: Context,
  row: DemandRow,
  { outcome, note, also = [] }: Omit<News, 'action'>,
) {
  const followers = await followersOf(db, row.submitterId, row.companyId);
  return {
    to: [...followers, ...also].filter((id) => id !== user.id),
    link: demandLink(row),
    title: demandTitle(row) + outcome,
    body: `${demandSummary(row)}\n${user.realname}${note ? `：${note}` : outcome}`,
  };
}

/** Records what happens to a demand without changing its state. */
export const tellOfDemand = async (context: Context, row: DemandRow, news: News) =>
  recordStep(context, standingOf(row), { ...news, message: await messageOn(context, row, news) });

const standingOf = ({ id, state }: DemandRow) =>
  ({ flow: demandFlow, subject: 'demand', id, state }) as const;

/** The table knows a demand's state; its kind and its finished steps narrow that. */
async function requireNext(context: Context, row: DemandRow, step: DemandStep): Promise<void> {
  if (nextDemandSteps({ ...row, steps: stepsOf(row) }).includes(step)) return;
  if (row.state !== 'waiting') throw await overtaken(context, standingOf(row));
  throw new Refusal(
    'conflict',
    demandKinds[row.kind].reviewed ? '该需求尚未审核，请先审核' : '该需求尚未受理，请先受理',
  );
}

export const updateDemand = ({ db }: Context, id: string, changes: Partial<DemandRow>) =>
  updateRow(db, 'demands', id, changes);

/** Work starts on a copy of the kind's steps, which later edits of the process leave alone. */
async function moveTo(context: Context, { id, kind }: DemandRow, changes: Partial<DemandRow>) {
  const { db } = context;
  const steps = changes.state === 'working' && (await processesOf(db))(kind).steps;
  await updateDemand(context, id, {
    ...changes,
    ...(steps && { steps: JSON.stringify(steps.map((name) => ({ name }))) }),
  });
}

export async function raiseDemand(
  context: Context,
  kind: DemandKind,
  {
    companyId,
    type,
    propertyType,
    contacts,
    tel,
    serviceDemand,
    fileIds = [],
    ...particulars
  }: NewDemand,
): Promise<{ id: string }> {
  const types = demandTypes[kind];
  if (types) {
    const offered = offeredEntries((await parkListsOf(context.db))[types.list]);
    checkOffered(offered, [type ?? propertyType ?? 0], types.field, '服务类型');
  }
  for (const { name, label, type: fieldType } of demandParticularsOf(kind))
    if (fieldType === 'date' && (particulars[name] ?? '') < parkDate(context.now))
      throw invalidFields({ [name]: `${label}不能早于今天` });
  const row = await context.db
    .insertInto('demands')
    .values({
      contacts,
      tel,
      serviceDemand,
      particulars: JSON.stringify(particulars),
      fileIds: JSON.stringify([...new Set(fileIds)]),
      steps: '[]',
      version: 1,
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
  await attachFiles(context, 'demand', row.id, fileIds);
  await tellOfDemand(context, row, { action: '提交需求', outcome: '已提交' });
  return { id: row.id };
}

/** Takes one step. Of two people who take it at once, the second is told who was first. */
export async function advanceDemand(
  context: Context,
  step: 'accept' | 'decline' | 'complete' | 'withdraw',
  { id, note }: DemandNote,
): Promise<void> {
  const row = await demandById(context, id);
  await requireNext(context, row, step);
  await takeStep(context, standingOf(row), step, {
    store: (state) => moveTo(context, row, { state, note: note ?? null }),
    note,
    message: await messageOn(context, row, { outcome: `已${demandFlow.steps[step].verb}`, note }),
  });
}

export async function assignDemand(
  context: Context,
  { id, assigneeId, version }: DemandAssignment,
): Promise<void> {
  const row = await demandById(context, id);
  await requireNext(context, row, 'assign');
  if (row.version !== version)
    throw new Refusal(
      'conflict',
      `该需求刚被${row.assigneeName ? `指派给${row.assigneeName}` : '取消指派'}，请核对后再指派`,
      { storedVersion: row.version },
    );
  const assignee = await holdersOf(context.db, 'demands.handle')
    .where('users.id', '=', assigneeId)
    .executeTakeFirst();
  if (!assignee) throw invalidFields({ assigneeId: '该人员不能办理服务需求，请重新选择' });
  if (assigneeId === row.assigneeId) return;
  await updateDemand(context, id, { assigneeId, version: version + 1 });
  await tellOfDemand(context, row, {
    action: '指派经办人',
    outcome: '已指派经办人',
    note: `由${assignee.realname}办理`,
    also: [assigneeId],
  });
}

export async function finishStep(
  context: Context,
  { id, position, note }: FinishedServiceStep,
): Promise<void> {
  const row = await demandById(context, id);
  const steps = stepsOf(row);
  const step = steps[position];
  if (step?.doneAt)
    throw new Refusal(
      'conflict',
      `“${step.name}”已由${step.doneBy}于 ${formatInstant(step.doneAt)} 完成`,
    );
  if (row.state === 'working' && (!step || position !== finishedStepCount({ steps })))
    throw new Refusal('invalid', step ? '请先完成前面的环节' : '该需求没有这个环节');
  await requireNext(context, row, 'finishStep');
  const name = step?.name ?? '';
  steps[position] = {
    name,
    doneBy: context.author.realname,
    doneAt: context.now.toISOString(),
    note,
  };
  await updateDemand(context, id, { steps: JSON.stringify(steps) });
  await tellOfDemand(context, row, {
    action: `完成环节：${name}`,
    outcome: `已完成“${name}”`,
    note,
  });
}

/** In a kind without a review, the two outcomes accept and decline. A kind's own call gives `kind`. */
export async function reviewDemand(
  context: Context,
  { id, isCheck, rejectionReasons }: Check,
  kind?: DemandKind,
): Promise<void> {
  const row = await demandById(context, id, { kind });
  const { reviewed, assured } = demandKinds[row.kind];
  if (assured) throw new Refusal('invalid', '该类需求无需审核，请直接受理');
  if (!reviewed)
    return advanceDemand(context, isCheck === 1 ? 'accept' : 'decline', {
      id,
      note: rejectionReasons,
    });
  // A demand that has been decided is refused by `decide`, which names the reviewer.
  if (row.reviewState === 0) await requireNext(context, row, 'review');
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
  await moveTo(context, row, {
    ...review,
    state: isCheck === 1 ? 'working' : 'rejected',
    note: review.reviewNote,
  });
}
