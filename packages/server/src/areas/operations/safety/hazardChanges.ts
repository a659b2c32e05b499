import { hazardStateLabels, OWED_HAZARD_STATES } from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { newId } from '../../../platform/db/ids.ts';
import { revise } from '../../../platform/db/rows.ts';
import type { Db } from '../../../platform/db/store.ts';
import { holdersOf } from '../../../platform/directory/holdersOf.ts';
import { companyContacts, notify } from '../../../platform/messages/notify.ts';
import type { HazardRow, InspectionRow } from './tables.ts';

/** What staff may write in a hazard, by hand or from a sheet. */
export type Finding = Pick<
  HazardRow,
  'description' | 'type' | 'deadline' | 'state' | 'advice' | 'howToDo' | 'photoIds'
>;

type Visit = Pick<InspectionRow, 'id' | 'companyId' | 'checkDate'>;

const fieldLabels: Record<keyof Finding, string> = {
  description: '隐患问题',
  type: '隐患类型',
  deadline: '整改期限',
  state: '整改状态',
  advice: '整改建议',
  howToDo: '整改措施',
  photoIds: '现场照片',
};

export const isOwed = ({ state }: Pick<HazardRow, 'state'>) => OWED_HAZARD_STATES.includes(state);

/** Whether the company or the inspector has yet to act. */
export const isUnsettled = (hazard: HazardRow) => isOwed(hazard) || hazard.state === 'answered';

export const reviewLink = (id: string) => `/hazardReview?id=${id}`;

export const ownHazardLink = (id?: string) => (id ? `/myHazards?id=${id}` : '/myHazards');

export const newHazard = (
  { now, author }: Pick<WorkContext, 'now' | 'author'>,
  inspectionId: string,
  finding: Finding,
): HazardRow => ({
  ...finding,
  id: newId(now),
  inspectionId,
  proofNote: null,
  proofFileIds: '[]',
  proofBy: null,
  proofAt: null,
  proofVersion: null,
  returnReason: null,
  removedAt: null,
  version: 1,
  recorderId: author.id,
  recorderName: author.realname,
  createdAt: now.toISOString(),
});

/** Also moves the inspection's version on, so that an edit dialog that is open cannot undo a step. */
export async function updateInspection(db: Db, id: string, changes: Partial<InspectionRow> = {}) {
  await revise(db, 'inspections', id, changes);
}

export async function updateHazard(db: Db, hazard: HazardRow, changes: Partial<HazardRow>) {
  await revise(db, 'hazards', hazard.id, changes);
  await updateInspection(db, hazard.inspectionId);
}

/** Writes to the company's administrators and safety officers. */
export const tellCompany = async (
  context: WorkContext,
  { id, companyId }: Omit<Visit, 'checkDate'>,
  notice: { title: string; body: string; link?: string },
) =>
  notify(context, await companyContacts(context.db, companyId, ['companySafety']), {
    ...notice,
    subject: 'inspection',
    subjectId: id,
  });

/** Whoever recorded the hazard, while they still inspect; otherwise all who do. */
export async function inspectorsOf(db: Db, { recorderId }: HazardRow): Promise<string[]> {
  const all = (await holdersOf(db, 'safety.manage').execute()).map(({ id }) => id);
  return recorderId && all.includes(recorderId) ? [recorderId] : all;
}

/** One message for all new hazards of an inspection that the company has to mend. */
export async function tellOfHazards(context: WorkContext, visit: Visit, hazards: HazardRow[]) {
  const owed = hazards.filter(isOwed);
  const [deadline] = owed.map((hazard) => hazard.deadline).sort();
  if (owed.length === 0) return;
  await tellCompany(context, visit, {
    title: `安全检查发现 ${owed.length} 项隐患`,
    body: `${visit.checkDate} 的安全检查发现“${owed[0]?.description}”${owed.length > 1 ? '等隐患，最早的' : '，'}整改期限为 ${deadline}。请整改后提交证明。`,
    link: ownHazardLink(owed.length === 1 ? owed[0]?.id : undefined),
  });
}

/** Stores what differs, logs it, and tells the company when its task has changed. */
export async function reviseHazard(
  context: WorkContext,
  visit: Visit,
  hazard: HazardRow,
  finding: Finding,
): Promise<void> {
  const changed = (Object.keys(fieldLabels) as (keyof Finding)[]).filter(
    (field) => finding[field] !== hazard[field],
  );
  if (changed.length === 0) return;
  const wording: Partial<Record<keyof Finding, string>> = {
    state: `整改状态由“${hazardStateLabels[hazard.state]}”改为“${hazardStateLabels[finding.state]}”`,
    deadline: `整改期限由 ${hazard.deadline ?? '--'} 改为 ${finding.deadline ?? '--'}`,
  };
  const note = changed.map((field) => wording[field] ?? `修改了${fieldLabels[field]}`).join('；');
  await updateHazard(context.db, hazard, finding);
  context.log({ subject: 'hazard', subjectId: hazard.id, action: '修改隐患', note });
  if (changed.includes('state') || (isOwed(finding) && changed.includes('deadline')))
    await tellCompany(context, visit, {
      title: '隐患记录有变更',
      body: `“${finding.description}”：${note}。`,
      link: ownHazardLink(hazard.id),
    });
}
