import {
  formatInstant,
  hazardStateLabels,
  OWED_HAZARD_STATES,
  type HazardProof,
  type HazardReturn,
  type HazardState,
  type HazardStep,
} from '@biopark/domain';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import type { Context } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { notify } from '../../../platform/messages/notify.ts';
import {
  inspectorsOf,
  ownHazardLink,
  reviewLink,
  tellCompany,
  updateHazard,
} from './hazardChanges.ts';
import { hazardById, inspectionById, type PlacedHazard } from './safetyQueries.ts';

/**
 * The hazard, if it still is as its sender saw it. Whoever comes second is told who was first.
 * A proof outlasts changes for as long as one is owed: the inspector judges it by the hazard as it is.
 */
async function hazardFor(
  context: Context,
  { id, version }: HazardStep,
  states: readonly HazardState[],
  verb: string,
): Promise<PlacedHazard> {
  const hazard = await hazardById(context, id);
  const last = (await timelineOf(context.db, 'hazard', id)).at(-1);
  const stillOwed = states === OWED_HAZARD_STATES && states.includes(hazard.state);
  if (hazard.version !== version && last && !stillOwed)
    throw new Refusal(
      'conflict',
      `该隐患已由${last.actor}于 ${formatInstant(last.at)} ${last.action}，请核对最新内容`,
      { storedVersion: hazard.version },
    );
  if (!states.includes(hazard.state))
    throw new Refusal('conflict', `该隐患现为“${hazardStateLabels[hazard.state]}”，不能${verb}`);
  return hazard;
}

const tellOfReview = (context: Context, hazard: PlacedHazard, title: string, outcome: string) =>
  tellCompany(
    context,
    { id: hazard.inspectionId, companyId: hazard.companyId },
    { title, body: `“${hazard.description}”${outcome}`, link: ownHazardLink(hazard.id) },
  );

export async function answerHazard(context: Context, { note, fileIds, ...step }: HazardProof) {
  const { db, user, now, log } = context;
  const hazard = await hazardFor(context, step, OWED_HAZARD_STATES, '提交整改证明');
  await attachFiles(context, 'inspection', hazard.inspectionId, fileIds);
  await updateHazard(db, hazard, {
    state: 'answered',
    proofNote: note,
    proofFileIds: JSON.stringify([...new Set(fileIds)]),
    proofBy: user.id,
    proofAt: now.toISOString(),
    proofVersion: (await inspectionById(context, hazard.inspectionId)).version + 1,
  });
  log({ subject: 'hazard', subjectId: hazard.id, note });
  await notify(context, await inspectorsOf(db, hazard), {
    title: '隐患整改待复查',
    body: `${hazard.companyName}已提交“${hazard.description}”的整改证明。`,
    link: reviewLink(hazard.id),
    subject: 'inspection',
    subjectId: hazard.inspectionId,
  });
}

export async function acceptProof(context: Context, step: HazardStep) {
  const hazard = await hazardFor(context, step, ['answered'], '复查');
  await updateHazard(context.db, hazard, { state: 'rectified' });
  context.log({ subject: 'hazard', subjectId: hazard.id });
  await tellOfReview(context, hazard, '隐患整改已通过复查', '已确认整改完成。');
}

export async function returnProof(context: Context, { reason, ...step }: HazardReturn) {
  const hazard = await hazardFor(context, step, ['answered'], '复查');
  await updateHazard(context.db, hazard, { state: 'returned', returnReason: reason });
  context.log({ subject: 'hazard', subjectId: hazard.id, note: reason });
  await tellOfReview(context, hazard, '隐患整改被退回', `未通过复查：${reason}`);
}
