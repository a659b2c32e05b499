import {
  demandKinds,
  demandParticularsOf,
  demandReviewLabels,
  demandStateLabels,
  demandTypeLabel,
  demandTypes,
  finishedStepCount,
  formatInstant,
  type DemandFilters,
  type DemandKind,
  type FileContent,
} from '@biopark/domain/internal';
import type { Context } from '../../../platform/backend/context.ts';
import { exportColumn } from '../../../platform/imports/exportColumn.ts';
import { exportFile } from '../../../platform/imports/sheetFiles.ts';
import { parkListsOf } from '../../../platform/lists/storedLists.ts';
import { demandsMatching, demandTitle, toDemand } from './demandQueries.ts';

/** The columns of the kind's list; without a kind, those of all. */
function columnsOf(kind: DemandKind | undefined) {
  const typeHeader = kind ? demandTypes[kind]?.header : '服务类型';
  return {
    ...(!kind && { kind: exportColumn('需求类别') }),
    companyName: exportColumn('企业名称', 'text', 36),
    ...(typeHeader && { type: exportColumn(typeHeader, 'text', 24) }),
    contacts: exportColumn('联系人'),
    tel: exportColumn('联系电话'),
    serviceDemand: exportColumn('服务需求', 'text', 60),
    ...(kind &&
      Object.fromEntries(
        demandParticularsOf(kind).map(({ name, label }) => [name, exportColumn(label, 'text', 24)]),
      )),
    createTime: exportColumn('提交时间', 'text', 18),
    ...((!kind || demandKinds[kind].reviewed) && { isCheck: exportColumn('审核状态') }),
    state: exportColumn('办理状态'),
    assignee: exportColumn('经办人'),
    note: exportColumn('办理说明', 'text', 40),
    progress: exportColumn('已完成环节'),
  } as Record<string, ReturnType<typeof exportColumn>>;
}

export async function exportDemands(
  context: Context,
  filters: DemandFilters,
): Promise<FileContent> {
  const { kind } = filters;
  const lists = await parkListsOf(context.db);
  return exportFile(context, {
    title: kind ? demandTitle({ kind }) : '服务需求',
    columns: columnsOf(kind),
    records: (await demandsMatching(context, filters).execute()).map(toDemand),
    toCells: (demand) => ({
      kind: demandKinds[demand.kind].label,
      companyName: demand.companyName,
      type: demandTypeLabel(demand, lists),
      contacts: demand.contacts,
      tel: demand.tel,
      serviceDemand: demand.serviceDemand,
      createTime: formatInstant(demand.createTime),
      isCheck: demand.isCheck === null ? null : demandReviewLabels[demand.isCheck],
      state: demandStateLabels[demand.state],
      assignee: demand.assignee?.name ?? null,
      note: demand.note,
      progress:
        demand.steps.length > 0 ? `${finishedStepCount(demand)}/${demand.steps.length}` : null,
      ...Object.fromEntries(
        demandParticularsOf(demand.kind).map(({ name }) => [name, demand[name] ?? null]),
      ),
    }),
  });
}
