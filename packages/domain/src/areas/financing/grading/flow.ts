import { workflowOf } from '../../../core/workflow/workflow.ts';
import type { GradingState } from './calls.ts';
import type { GradingProgramme } from './lines.ts';

export const MAX_PROJECT_SUMMARY_LENGTH = 2000;
export const MAX_GRADING_NOTE_LENGTH = 300;

export const gradingProgrammeLabels: Record<GradingProgramme, string> = {
  industrial: '产业申报',
  incubation: '孵化申请',
};

export const gradingStateLabels: Record<GradingState, string> = {
  submitted: '待审核',
  returned: '待补充',
  checked: '待分配专家',
  scoring: '评分中',
  scored: '待确认',
  graded: '已评定',
  admitted: '准予入孵',
  refused: '不予入孵',
  rejected: '未通过',
  withdrawn: '已撤回',
};

const DECIDED = ['graded', 'admitted', 'refused'] as const;

export const gradingFlow = /* @__PURE__ */ workflowOf('申请', gradingStateLabels, {
  pass: { from: ['submitted'], to: 'checked', action: '审核通过', verb: '审核通过' },
  reject: { from: ['submitted'], to: 'rejected', action: '驳回申请', verb: '驳回' },
  sendBack: {
    from: ['submitted', 'checked'],
    to: 'returned',
    action: '退回补充',
    verb: '退回补充',
  },
  supplement: { from: ['returned'], to: 'submitted', action: '补充材料', verb: '补充材料' },
  withdraw: {
    from: ['submitted', 'returned', 'checked'],
    to: 'withdrawn',
    action: '撤回申请',
    verb: '撤回',
  },
  /** The park withdraws what a departed company has left under way. */
  abandon: {
    from: ['submitted', 'returned', 'checked', 'scoring', 'scored'],
    to: 'withdrawn',
    action: '撤回申请',
    verb: '撤回',
  },
  assign: { from: ['checked', 'scoring', 'scored'], action: '分配专家', verb: '分配专家' },
  // No verb: who scores is not the applicant's to know.
  score: { from: ['scoring'], action: '提交评分' },
  confirm: { from: ['scored'], action: '确认评定', verb: '确认评定' },
  reset: {
    from: ['scoring', 'scored', 'graded', 'admitted', 'refused'],
    action: '重置评分',
    verb: '重置评分',
  },
  revoke: { from: DECIDED, action: '撤销评定', verb: '撤销评定' },
});

export type GradingMove = keyof typeof gradingFlow.steps;
