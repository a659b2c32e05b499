import { entryName, type ParkLists } from '../../../core/lists/parkLists.ts';
import { workflowOf } from '../../../core/workflow/workflow.ts';
import type { Demand, DemandState, DemandTypeFields } from './calls.ts';
import { demandKinds, type DemandKind } from './kinds.ts';

export const MAX_DEMAND_LENGTH = 1000;
export const MAX_DEMAND_NOTE_LENGTH = 200;
export const MAX_SERVICE_STEPS = 8;

export const demandStateLabels: Record<DemandState, string> = {
  waiting: '待受理',
  working: '处理中',
  done: '已完成',
  rejected: '未通过',
  withdrawn: '已撤回',
};

export const demandReviewLabels = { 0: '审核中', 1: '已通过', [-1]: '未通过' };

export interface DemandTypes {
  /** The code's name on the wire. */
  field: keyof DemandTypeFields;
  header: string;
  /** The park's own list of them. */
  list: 'supplyTypes' | 'propertyTypes';
  /** The specs' types, with which that list starts. */
  labels: Record<number, string>;
}

/** The kinds that are subdivided. */
export const demandTypes: Partial<Record<DemandKind, DemandTypes>> = {
  supplyChain: {
    field: 'type',
    list: 'supplyTypes',
    header: '需求类型',
    labels: { 1: '供应链服务中心', 2: '进口试剂耗材（试剂超市）' },
  },
  property: {
    field: 'propertyType',
    list: 'propertyTypes',
    header: '服务类型',
    labels: {
      1: '内部安保',
      2: '活动承办',
      3: '工程有偿维修',
      4: '车辆月卡办理',
      5: '绿植租赁',
      6: '桶装水订购',
    },
  },
};

/** Null for a kind without types; 未知 for a code that has no label. */
export function demandTypeLabel(
  demand: DemandTypeFields & { kind: DemandKind },
  lists: ParkLists,
): string | null {
  const types = demandTypes[demand.kind];
  return types ? entryName(lists[types.list], demand[types.field] ?? 0) : null;
}

/** Names a demand in one line. */
export function demandSummary({ serviceDemand }: Pick<Demand, 'serviceDemand'>): string {
  const characters = Array.from(serviceDemand.replace(/\s+/g, ' '));
  return characters.slice(0, 40).join('') + (characters.length > 40 ? '…' : '');
}

export const finishedStepCount = ({ steps = [] }: Partial<Pick<Demand, 'steps'>>): number =>
  steps.filter(({ doneAt }) => doneAt).length;

export type DemandStep =
  'review' | 'accept' | 'decline' | 'assign' | 'finishStep' | 'complete' | 'withdraw';

export const demandFlow = /* @__PURE__ */ workflowOf('需求', demandStateLabels, {
  pass: { from: ['waiting'], to: 'working', action: '审核通过', verb: '通过' },
  reject: { from: ['waiting'], to: 'rejected', action: '驳回申请', verb: '驳回' },
  accept: { from: ['waiting'], to: 'working', action: '受理需求', verb: '受理' },
  decline: { from: ['waiting'], to: 'rejected', action: '驳回需求', verb: '驳回' },
  complete: { from: ['working'], to: 'done', action: '办结需求', verb: '办结' },
  withdraw: { from: ['waiting'], to: 'withdrawn', action: '撤回需求', verb: '撤回' },
});

/** What can happen to a demand next. Approval takes the place of acceptance in a reviewed kind. */
export function nextDemandSteps({
  kind,
  state,
  steps = [],
}: Pick<Demand, 'kind' | 'state'> & Partial<Pick<Demand, 'steps'>>): DemandStep[] {
  const { reviewed, assured } = demandKinds[kind];
  if (state === 'working')
    return finishedStepCount({ steps }) < steps.length
      ? ['assign', 'finishStep', 'complete']
      : ['assign', 'complete'];
  if (state !== 'waiting') return [];
  if (reviewed) return ['review', 'withdraw'];
  return assured ? ['accept', 'withdraw'] : ['accept', 'decline', 'withdraw'];
}
