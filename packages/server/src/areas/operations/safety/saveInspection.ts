import {
  hazardStateAfter,
  hazardStateLabels,
  isImageName,
  parkDate,
  uploadRules,
  type BatchOutcome,
  type HazardEntry,
  type InspectionEdit,
  type NewInspection,
} from '@biopark/domain/internal';
import { companyFor } from '../../../platform/backend/companyScope.ts';
import type { Context } from '../../../platform/backend/context.ts';
import {
  checkVersion,
  found,
  invalidFields,
  Refusal,
  rowById,
} from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { insertAll } from '../../../platform/db/queries.ts';
import { insertRow } from '../../../platform/db/rows.ts';
import { attachFiles, storedFiles } from '../../../platform/files/attachments.ts';
import {
  isUnsettled,
  newHazard,
  ownHazardLink,
  reviseHazard,
  tellCompany,
  tellOfHazards,
  updateHazard,
  updateInspection,
  type Finding,
} from './hazardChanges.ts';
import { hazardsOf, inspectionById, inspectionOn, removedHazardsOf } from './safetyQueries.ts';
import type { HazardRow, InspectionRow } from './tables.ts';

const DAY_TAKEN = '该企业当天已有检查记录';

const findingOf = (entry: HazardEntry, stored?: HazardRow): Finding => ({
  description: entry.dangerDesc,
  type: entry.dangerType ?? null,
  deadline: entry.correctDeadline ?? null,
  state: hazardStateAfter(entry.correctState ?? '未整改', stored?.state),
  advice: entry.advice ?? null,
  howToDo: entry.howToDo ?? null,
  photoIds: JSON.stringify([...new Set(entry.fileIds)]),
});

/** Refuses what the schema cannot see, takes the photos, and gives the inspection's columns. */
async function admitForm(
  context: Context,
  id: string,
  companyId: string,
  form: Omit<NewInspection, 'companyId'>,
) {
  const { db, now } = context;
  if (form.checkTime > parkDate(now)) throw invalidFields({ checkTime: '检查日期不能晚于今天' });
  const sameDay = await inspectionOn(db, companyId, form.checkTime);
  if (sameDay && sameDay.id !== id)
    throw invalidFields({ checkTime: `${DAY_TAKEN}，请在那条记录中补充隐患` });

  const photoIds = form.dangerList.flatMap(({ fileIds = [] }) => fileIds);
  await attachFiles(context, 'inspection', id, photoIds);
  if ((await storedFiles(db, photoIds)).some(({ name }) => !isImageName(name)))
    throw new Refusal('invalid', uploadRules.image.formatMessage);
  return {
    id,
    companyId,
    checkDate: form.checkTime,
    contactName: form.contactName ?? null,
    contactTel: form.contactTel ?? null,
    remarks: form.remarks ?? null,
  };
}

async function addHazards(
  context: Context,
  visit: Pick<InspectionRow, 'id' | 'companyId' | 'checkDate'>,
  entries: HazardEntry[],
) {
  const hazards = entries.map((entry) => newHazard(context, visit.id, findingOf(entry)));
  await insertAll(context.db, 'hazards', hazards);
  await tellOfHazards(context, visit, hazards);
}

export async function tellOfRemoval(
  context: Context,
  visit: Pick<InspectionRow, 'id' | 'companyId' | 'checkDate'>,
  hazards: HazardRow[],
) {
  const pending = hazards.filter(isUnsettled);
  if (pending.length > 0)
    await tellCompany(context, visit, {
      title: `${pending.length} 项隐患已撤销`,
      body: `${visit.checkDate} 检查记录的“${pending[0]?.description}”${pending.length > 1 ? '等隐患' : ''}已撤销，无需再整改。`,
      link: ownHazardLink(),
    });
}

/** Proofs that came in after the edit was begun stop it only where it would close or remove their hazard unseen. */
function checkEdit(stored: InspectionRow, hazards: HazardRow[], form: InspectionEdit) {
  const proved = hazards.filter(({ proofVersion }) => (proofVersion ?? 0) > form.version);
  checkVersion('安全检查记录', stored.version, form.version + proved.length);
  for (const hazard of proved) {
    const entry = form.dangerList.find(({ id }) => id === hazard.id);
    if (!entry || findingOf(entry, hazard).state !== hazard.state)
      throw new Refusal(
        'conflict',
        `企业刚提交了“${hazard.description}”的整改证明，本次修改未保存`,
        { storedVersion: stored.version },
      );
  }
}

/** Takes a hazard out of its inspection or puts it back. Its proof and timeline stay either way. */
async function setRemoved(context: Context, hazard: HazardRow, removed: boolean) {
  const removedAt = removed ? context.now.toISOString() : null;
  await updateHazard(context.db, hazard, { removedAt });
  const action = removed ? '移除隐患' : '恢复隐患';
  context.log({ subject: 'hazard', subjectId: hazard.id, action, note: hazard.description });
}

async function bringBack(context: Context, visit: InspectionRow, hazard: HazardRow) {
  await setRemoved(context, hazard, false);
  if (isUnsettled(hazard))
    await tellCompany(context, visit, {
      title: '隐患记录已恢复',
      body: `先前撤销的“${hazard.description}”已恢复，现为“${hazardStateLabels[hazard.state]}”。`,
      link: ownHazardLink(hazard.id),
    });
}

export async function addInspection(context: Context, form: NewInspection) {
  const company = await companyFor(context, form.companyId, { afterMoveOut: true });
  const visit = await admitForm(context, newId(context.now), company.id, form);
  await insertRow(context.db, 'inspections', { ...visit, version: 1 });
  await addHazards(context, visit, form.dangerList);
  const note = `${company.name} ${form.checkTime}`;
  context.log({ subject: 'inspection', subjectId: visit.id, note });
  return { id: visit.id };
}

export async function editInspection(context: Context, form: InspectionEdit) {
  const { db, log } = context;
  const stored = await inspectionById(context, form.id);
  const hazards = (await hazardsOf(context, [stored])).get(stored.id) ?? [];
  checkEdit(stored, hazards, form);
  const visit = await admitForm(context, stored.id, stored.companyId, form);
  await updateInspection(db, stored.id, visit);
  log({
    subject: 'inspection',
    subjectId: stored.id,
    note: `${stored.companyName} ${form.checkTime}`,
  });

  const all = [...hazards, ...(await removedHazardsOf(db, stored.id))];
  const unnamed = new Map(all.map((hazard) => [hazard.id, hazard]));
  for (const entry of form.dangerList) {
    if (!entry.id) continue;
    const hazard = found(unnamed.get(entry.id), '隐患');
    unnamed.delete(hazard.id);
    if (hazard.removedAt) await bringBack(context, stored, hazard);
    await reviseHazard(context, visit, hazard, findingOf(entry, hazard));
  }
  const dropped = hazards.filter(({ id }) => unnamed.has(id));
  for (const hazard of dropped) await setRemoved(context, hazard, true);
  await tellOfRemoval(context, stored, dropped);
  await addHazards(
    context,
    visit,
    form.dangerList.filter(({ id }) => !id),
  );
}

export async function deleteInspection(
  context: Context,
  { id }: { id: string },
): Promise<BatchOutcome> {
  const stored = await inspectionById(context, id);
  await updateInspection(context.db, id, { deletedAt: context.now.toISOString() });
  await tellOfRemoval(context, stored, (await hazardsOf(context, [stored])).get(id) ?? []);
  const note = `${stored.companyName} ${stored.checkDate}`;
  context.log({ subject: 'inspection', subjectId: id, note });
  return { done: [id], skipped: [] };
}

export async function restoreInspection(
  context: Context,
  { id }: { id: string },
): Promise<BatchOutcome> {
  const { db } = context;
  const stored = await rowById(db.selectFrom('inspections').selectAll(), id, '安全检查记录');
  if (await inspectionOn(db, stored.companyId, stored.checkDate))
    return { done: [], skipped: [{ id, label: stored.checkDate, reason: DAY_TAKEN }] };
  await updateInspection(db, id, { deletedAt: null });
  await tellOfHazards(context, stored, (await hazardsOf(context, [stored])).get(id) ?? []);
  context.log({ subject: 'inspection', subjectId: id });
  return { done: [id], skipped: [] };
}
