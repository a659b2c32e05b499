import {
  hazardCalls,
  safetyCalls,
  type Paging,
  type SafetyFilters,
} from '@biopark/domain/internal';
import {
  hazardProofSchema,
  hazardReturnSchema,
  hazardStepSchema,
  inspectionEditSchema,
  newInspectionSchema,
  safetyQuerySchema,
} from '@biopark/domain/internal/schemas';
import type { Context } from '../../../platform/backend/context.ts';
import { handle } from '../../../platform/backend/handler.ts';
import { listOf } from '../../../platform/db/queries.ts';
import { answerHazard, reviewProof } from './hazardFlow.ts';
import { hazardsMatching, inspectionsMatching } from './safetyQueries.ts';
import {
  addInspection,
  deleteInspection,
  editInspection,
  restoreInspection,
} from './saveInspection.ts';
import {
  hazardDetail,
  inspectionDetail,
  showInspections,
  showListedHazard,
} from './showInspections.ts';
import { hazardSorts, inspectionSorts } from './sorts.ts';

const access = 'safety.manage';

async function listHazards(context: Context, query: SafetyFilters & Paging) {
  const { list, total } = await listOf(hazardsMatching(context, query), query, (row) =>
    showListedHazard(context, row),
  );
  return { list: await Promise.all(list), total };
}

export const safetyHandlers = [
  handle(safetyCalls.list, {
    title: '安全检查记录列表',
    sorts: [inspectionSorts],
    access,
    input: safetyQuerySchema,
    async run(context, query) {
      const { list, total } = await listOf(inspectionsMatching(context, query), query);
      return { list: await showInspections(context, list, query), total };
    },
  }),
  handle(safetyCalls.detail, {
    title: '安全检查记录详情',
    access,
    run: inspectionDetail,
  }),
  handle(safetyCalls.add, {
    title: '新增安全检查记录',
    access,
    input: newInspectionSchema,
    run: addInspection,
  }),
  handle(safetyCalls.edit, {
    title: '编辑安全检查记录',
    access,
    input: inspectionEditSchema,
    run: editInspection,
  }),
  handle(safetyCalls.delete, {
    title: '删除安全检查记录',
    access,
    run: deleteInspection,
  }),
  handle(safetyCalls.restore, {
    title: '恢复安全检查记录',
    access,
    run: restoreInspection,
  }),

  handle(hazardCalls.list, {
    title: '隐患列表',
    sorts: [hazardSorts],
    access,
    input: safetyQuerySchema,
    run: listHazards,
  }),
  handle(hazardCalls.detail, { title: '隐患详情', access, run: hazardDetail }),
  handle(hazardCalls.accept, {
    title: '复查通过',
    access,
    input: hazardStepSchema,
    run: reviewProof,
  }),
  handle(hazardCalls.sendBack, {
    title: '退回整改',
    access,
    input: hazardReturnSchema,
    run: reviewProof,
  }),

  handle(hazardCalls.own, {
    title: '本企业的隐患',
    sorts: [hazardSorts],
    access: 'hazards.answer',
    input: safetyQuerySchema,
    run: listHazards,
  }),
  handle(hazardCalls.ownDetail, {
    title: '本企业的隐患详情',
    access: 'hazards.answer',
    run: hazardDetail,
  }),
  handle(hazardCalls.answer, {
    title: '提交整改证明',
    access: 'hazards.answer',
    input: hazardProofSchema,
    run: answerHazard,
  }),
];
