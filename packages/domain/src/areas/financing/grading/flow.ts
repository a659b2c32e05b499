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

export type GradingStep =
  'check' | 'sendBack' | 'supplement' | 'withdraw' | 'assign' | 'score' | 'confirm' | 'reset';

/** What can happen to an application in each state. */
export const nextGradingSteps: Record<GradingState, readonly GradingStep[]> = {
  submitted: ['check', 'sendBack', 'withdraw'],
  returned: ['supplement', 'withdraw'],
  checked: ['assign', 'sendBack', 'withdraw'],
  scoring: ['assign', 'score', 'reset'],
  scored: ['confirm', 'assign', 'reset'],
  graded: ['reset'],
  admitted: ['reset'],
  refused: ['reset'],
  rejected: [],
  withdrawn: [],
};
