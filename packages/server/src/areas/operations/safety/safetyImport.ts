import {
  correctStateOf,
  hazardStateAfter,
  hazardStateLabels,
  matchKey,
  MAX_HAZARDS,
} from '@biopark/domain/internal';
import type { WorkContext } from '../../../platform/backend/context.ts';
import { Refusal } from '../../../platform/backend/refusal.ts';
import { newId } from '../../../platform/db/ids.ts';
import { inBatches, insertAll } from '../../../platform/db/queries.ts';
import { isBlank } from '../../../platform/imports/readRow.ts';
import {
  defineImport,
  type RowRemark,
  type StoredRecord,
} from '../../../platform/imports/runImport.ts';
import { companyContacts } from '../../../platform/messages/notify.ts';
import {
  newHazard,
  reviseHazard,
  tellOfHazards,
  updateInspection,
  type Finding,
} from './hazardChanges.ts';
import {
  asReadBack,
  safetyCells,
  safetyColumns,
  settableState,
  type SafetyValues,
} from './safetyColumns.ts';
import { hazardsOf, inspectionsMatching, type NamedInspection } from './safetyQueries.ts';
import { safetyUndo } from './safetyUndo.ts';
import type { HazardRow, InspectionRow } from './tables.ts';

interface SheetRecord {
  inspection: NamedInspection;
  hazard?: HazardRow;
}

const NOTHING_FOUND = /^(暂?无|未发现|没有)(安全)?(问题|隐患|异常)。?$/;
const sharedLabels = { contactName: '联系人', contactTel: '联系电话', remarks: '备注' } as const;
const SHARED = Object.keys(sharedLabels) as (keyof typeof sharedLabels)[];

/** Empty for a row that stands for the inspection alone. */
function hazardKey(description = ''): string {
  const text = asReadBack(description) ?? '';
  return isBlank(text) || NOTHING_FOUND.test(text) ? '' : matchKey(text);
}

const visitKey = (companyId: string, date: string) => `${companyId}|${date}`;
const visitOf = ({ companyName, checkTime }: SafetyValues) => visitKey(companyName.id, checkTime);

/** The stored inspections that the keys name, each with its hazards. */
async function storedVisits({ db, now }: WorkContext, keys: readonly string[]) {
  const visits = new Map<string, { inspection: NamedInspection; hazards: HazardRow[] }>();
  for (const batch of inBatches(keys)) {
    const parts = batch.map((key) => key.split('|'));
    const distinct = (index: number) => [...new Set(parts.map((part) => part[index] ?? ''))];
    const wanted = new Set(parts.map(([companyId = '', date = '']) => visitKey(companyId, date)));
    const candidates = await inspectionsMatching({ db, now })
      .where('inspections.companyId', 'in', distinct(0))
      .where('inspections.checkDate', 'in', distinct(1))
      .execute();
    const inspections = candidates.filter((row) =>
      wanted.has(visitKey(row.companyId, row.checkDate)),
    );
    const hazards = await hazardsOf({ db, now }, inspections);
    for (const inspection of inspections)
      visits.set(visitKey(inspection.companyId, inspection.checkDate), {
        inspection,
        hazards: hazards.get(inspection.id) ?? [],
      });
  }
  return visits;
}

function asStored(record: SheetRecord): StoredRecord<SheetRecord> {
  const { inspection, hazard } = record;
  const cells = safetyCells(inspection, hazard);
  return {
    record,
    cells: {
      contactName: asReadBack(cells.contactName),
      contactTel: cells.contactTel,
      remarks: asReadBack(cells.remarks),
      ...(hazard && {
        dangerType: cells.dangerType,
        correctDeadline: cells.correctDeadline,
        correctState: correctStateOf(hazard.state),
        advice: asReadBack(cells.advice),
        howToDo: asReadBack(cells.howToDo),
      }),
    },
    protection: hazard?.proofAt
      ? '企业已提交过整改证明，不会被覆盖；请在页面上复查或编辑'
      : undefined,
  };
}

/** An empty cell never erases what is stored. */
const findingOf = (values: SafetyValues, stored?: HazardRow): Finding => ({
  description: stored?.description ?? values.dangerDesc ?? '',
  type: values.dangerType ?? stored?.type ?? null,
  deadline: values.correctDeadline ?? stored?.deadline ?? null,
  state: values.correctState
    ? hazardStateAfter(settableState(values.correctState), stored?.state)
    : (stored?.state ?? 'open'),
  advice: values.advice ?? stored?.advice ?? null,
  howToDo: values.howToDo ?? stored?.howToDo ?? null,
  photoIds: stored?.photoIds ?? '[]',
});

function check(values: SafetyValues): RowRemark[] {
  const { dangerDesc, dangerType, correctDeadline, correctState, checkTime } = values;
  const faults: RowRemark[] = [];
  const fault = (column: string, message: string) => faults.push({ column, message });
  if (correctDeadline && correctDeadline < checkTime) fault('整改期限', '整改期限不能早于检查日期');
  if (correctState === '无问题') return faults;
  if (hazardKey(dangerDesc)) {
    if (!dangerType) fault('隐患类型', '隐患类型不能为空');
    if (!correctDeadline) fault('整改期限', '整改期限不能为空');
  } else if (!dangerDesc || dangerType || correctDeadline || correctState)
    // Saying nothing is not a clean result: the column may only have a header that is not known.
    fault('隐患问题', '请填写隐患问题；没有发现隐患时，整改状态请填“无问题”');
  return faults;
}

/** The rows that say 待复查 or 已退回 of a hazard that is not so here. */
async function unfoundedStates(context: WorkContext, rows: SafetyValues[]) {
  const claims = rows.filter(({ correctState: state }) => state && settableState(state) !== state);
  const visits = await storedVisits(context, claims.map(visitOf));
  return new Set(
    claims.filter((values) => {
      const hazard = visits
        .get(visitOf(values))
        ?.hazards.find(
          ({ description }) => hazardKey(description) === hazardKey(values.dangerDesc),
        );
      return !hazard || hazardStateLabels[hazard.state] !== values.correctState;
    }),
  );
}

async function advise(context: WorkContext, rows: SafetyValues[]): Promise<RowRemark[][]> {
  const { db } = context;
  const unfounded = await unfoundedStates(context, rows);
  const firstOfVisit = new Map<string, Partial<SafetyValues>>();
  const companies = new Set<string>();
  const remarks: RowRemark[][] = [];
  for (const values of rows) {
    const first = firstOfVisit.get(visitOf(values)) ?? {};
    const doubts = SHARED.filter(
      (key) => values[key] && (first[key] ??= values[key]) !== values[key],
    ).map((key): RowRemark => ({
      column: sharedLabels[key],
      message: `同一次检查只保存一个${sharedLabels[key]}，以先出现的为准`,
    }));
    firstOfVisit.set(visitOf(values), first);
    if (unfounded.has(values))
      doubts.push({
        column: '整改状态',
        message: `“${values.correctState}”来自企业提交的整改证明，不能由表格设置，按“未整改”读取`,
      });
    const { id } = values.companyName;
    if (hazardKey(values.dangerDesc) && !companies.has(id)) {
      companies.add(id);
      if ((await companyContacts(db, id, ['companySafety'])).length === 0)
        doubts.push({
          column: '企业名称',
          message: '该企业还没有账号：隐患会保存，但企业收不到通知',
        });
    }
    remarks.push(doubts);
  }
  return remarks;
}

async function create(context: WorkContext, rows: SafetyValues[]): Promise<void> {
  const { db, now } = context;
  const byVisit = new Map<string, [SafetyValues, ...SafetyValues[]]>();
  for (const values of rows) {
    const key = visitOf(values);
    if (!byVisit.get(key)?.push(values)) byVisit.set(key, [values]);
  }
  const visits = await storedVisits(context, [...byVisit.keys()]);
  const inspections: InspectionRow[] = [];
  const hazards: HazardRow[] = [];
  // Last row first: among one day's inspections the newest id is on top, which keeps the sheet's order.
  for (const [key, lines] of [...byVisit].reverse()) {
    const [{ companyName: company, checkTime }] = lines;
    const stored = visits.get(key);
    const shared = (field: (typeof SHARED)[number]) =>
      stored?.inspection[field] ?? lines.find((line) => line[field])?.[field] ?? null;
    const visit = {
      id: stored?.inspection.id ?? newId(now),
      companyId: company.id,
      checkDate: checkTime,
      contactName: shared('contactName'),
      contactTel: shared('contactTel'),
      remarks: shared('remarks'),
    };
    const added = lines
      .filter(({ dangerDesc }) => hazardKey(dangerDesc))
      .map((line) => newHazard(context, visit.id, findingOf(line)));
    if (added.length + (stored?.hazards.length ?? 0) > MAX_HAZARDS)
      throw new Refusal(
        'invalid',
        `未导入任何数据。${company.name} ${checkTime} 的检查超过了 ${MAX_HAZARDS} 项隐患`,
      );
    if (stored) await updateInspection(db, visit.id, visit);
    else inspections.push({ ...visit, version: 1, deletedAt: null });
    hazards.push(...added);
    await tellOfHazards(context, visit, added);
  }
  await insertAll(db, 'inspections', inspections);
  await insertAll(db, 'hazards', hazards);
}

export const safetyImport = defineImport<Awaited<ReturnType<typeof safetyColumns>>, SheetRecord>({
  kind: 'safety',
  title: '安全检查记录',
  columns: safetyColumns,
  check,
  advise,
  identity: (values) => `${visitOf(values)}|${hazardKey(values.dangerDesc)}`,
  identityLabel: '企业、检查日期和隐患问题',
  async stored(context, identities) {
    const records = new Map<string, StoredRecord<SheetRecord>>();
    for (const [key, { inspection, hazards }] of await storedVisits(context, identities)) {
      for (const hazard of hazards)
        records.set(`${key}|${hazardKey(hazard.description)}`, asStored({ inspection, hazard }));
      records.set(`${key}|`, asStored({ inspection }));
    }
    return records;
  },
  create,
  undo: safetyUndo,
  async overwrite(context, { inspection, hazard }: SheetRecord, values) {
    const { contactName, contactTel, remarks } = values;
    await updateInspection(context.db, inspection.id, { contactName, contactTel, remarks });
    if (hazard) await reviseHazard(context, inspection, hazard, findingOf(values, hazard));
  },
});
