import {
  correctStateOf,
  hazardOverdueDays,
  parkDate,
  type Hazard,
  type HazardDetail,
  type Inspection,
  type ListedHazard,
  type SafetyFilters,
} from '@biopark/domain/internal';
import { timelineOf } from '../../../platform/backend/auditLog.ts';
import { found } from '../../../platform/backend/refusal.ts';
import { storedFiles } from '../../../platform/files/attachments.ts';
import {
  hazardById,
  hazardsOf,
  inspectionById,
  removedHazardsOf,
  type NamedInspection,
  type PlacedHazard,
  type SafetyScope,
} from './safetyQueries.ts';
import type { HazardRow } from './tables.ts';

const idsIn = (json: string) => JSON.parse(json) as string[];

const showHazard = async ({ db, now }: SafetyScope, row: HazardRow): Promise<Hazard> => ({
  id: row.id,
  dangerDesc: row.description,
  dangerType: row.type,
  correctDeadline: row.deadline,
  correctState: correctStateOf(row.state),
  state: row.state,
  overdueDays: hazardOverdueDays(row.state, row.deadline, parkDate(now)),
  advice: row.advice,
  howToDo: row.howToDo,
  img: await storedFiles(db, idsIn(row.photoIds)),
  hasProof: row.proofAt !== null,
  version: row.version,
});

export const showListedHazard = async (
  scope: SafetyScope,
  row: PlacedHazard,
): Promise<ListedHazard> => ({
  ...(await showHazard(scope, row)),
  companyId: row.companyId,
  companyName: row.companyName,
  checkTime: row.checkDate,
  returnReason: row.state === 'returned' ? row.returnReason : null,
});

export async function showInspections(
  scope: SafetyScope,
  rows: NamedInspection[],
  filters: SafetyFilters = {},
): Promise<Inspection[]> {
  const all = await hazardsOf(scope, rows);
  const shown = filters.stage || filters.dangerType ? await hazardsOf(scope, rows, filters) : all;
  return Promise.all(
    rows.map(async (row) => ({
      id: row.id,
      companyId: row.companyId,
      companyName: row.companyName,
      checkTime: row.checkDate,
      contactName: row.contactName,
      contactTel: row.contactTel,
      remarks: row.remarks,
      dangerCount: all.get(row.id)?.filter(({ state }) => state !== 'clear').length ?? 0,
      dangerList: await Promise.all(
        (shown.get(row.id) ?? []).map((hazard) => showHazard(scope, hazard)),
      ),
      version: row.version,
    })),
  );
}

export async function inspectionDetail(
  scope: SafetyScope,
  { id }: { id: string },
): Promise<Inspection> {
  const [inspection] = await showInspections(scope, [await inspectionById(scope, id)]);
  const removed = await removedHazardsOf(scope.db, id);
  return {
    ...found(inspection, '安全检查记录'),
    removedList: await Promise.all(removed.map((hazard) => showHazard(scope, hazard))),
  };
}

export async function hazardDetail(
  scope: SafetyScope,
  { id }: { id: string },
): Promise<HazardDetail> {
  const row = await hazardById(scope, id);
  const files = await storedFiles(scope.db, idsIn(row.proofFileIds));
  return {
    ...(await showListedHazard(scope, row)),
    contactName: row.contactName,
    contactTel: row.contactTel,
    remarks: row.remarks,
    proof: row.proofAt ? { note: row.proofNote ?? '', files, at: row.proofAt } : null,
    timeline: [
      { at: row.createdAt, actor: row.recorderName, action: '登记隐患', note: null },
      ...(await timelineOf(scope.db, 'hazard', id)),
    ],
  };
}
