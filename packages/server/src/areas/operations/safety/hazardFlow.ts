import { hazardFlow, type HazardProof, type HazardStep } from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { attachFiles } from '../../../platform/files/attachments.ts';
import { notify } from '../../../platform/messages/notify.ts';
import { takeStep } from '../../../platform/workflow/takeStep.ts';
import {
  inspectorsOf,
  ownHazardLink,
  reviewLink,
  tellCompany,
  updateHazard,
} from './hazardChanges.ts';
import { hazardById, inspectionById, type PlacedHazard } from './safetyQueries.ts';

const standingOf = ({ id, state, version }: PlacedHazard) =>
  ({ flow: hazardFlow, subject: 'hazard', id, state, version }) as const;

/** A proof outlasts changes for as long as one is owed: the inspector judges it by the hazard as it is. */
export async function answerHazard(context: Context, { id, note, fileIds }: HazardProof) {
  const { db, user, now } = context;
  const hazard = await hazardById(context, id);
  await takeStep(context, standingOf(hazard), 'answer', {
    note,
    async store(state) {
      await attachFiles(context, 'inspection', hazard.inspectionId, fileIds);
      await updateHazard(db, hazard, {
        state,
        proofNote: note,
        proofFileIds: JSON.stringify([...new Set(fileIds)]),
        proofBy: user.id,
        proofAt: now.toISOString(),
        proofVersion: (await inspectionById(context, hazard.inspectionId)).version + 1,
      });
    },
  });
  await notify(context, await inspectorsOf(db, hazard), {
    title: '隐患整改待复查',
    body: `${hazard.companyName}已提交“${hazard.description}”的整改证明。`,
    link: reviewLink(hazard.id),
    subject: 'inspection',
    subjectId: hazard.inspectionId,
  });
}

/** Accepts a proof, or with a reason sends it back. */
export async function reviewProof(
  context: Context,
  { id, version, reason }: HazardStep & { reason?: string },
) {
  const hazard = await hazardById(context, id);
  await takeStep(context, standingOf(hazard), reason ? 'sendBack' : 'accept', {
    read: version,
    note: reason,
    store: (state) =>
      updateHazard(context.db, hazard, { state, ...(reason && { returnReason: reason }) }),
  });
  await tellCompany(
    context,
    { id: hazard.inspectionId, companyId: hazard.companyId },
    {
      title: reason ? '隐患整改被退回' : '隐患整改已通过复查',
      body: `“${hazard.description}”${reason ? `未通过复查：${reason}` : '已确认整改完成。'}`,
      link: ownHazardLink(hazard.id),
    },
  );
}
