import type { Instant } from '../calendar/dates.ts';
import { workflowOf } from './workflow.ts';

/** Pending, passed or rejected. Only a pending record can be decided. */
export type ReviewState = 0 | 1 | -1;

export const REVIEW_STATES: readonly ReviewState[] = [0, 1, -1];

export const reviewStateLabels: Record<ReviewState, string> = {
  0: '审核中',
  1: '已通过',
  [-1]: '已驳回',
};

export const MAX_REJECTION_LENGTH = 160;

export type Decision = { state: 1 } | { state: -1; reason: string };

/** One step in a record's history. */
export interface TimelineEntry {
  at: Instant;
  actor: string;
  action: string;
  note: string | null;
}

export const reviewFlow = /* @__PURE__ */ workflowOf('申请', reviewStateLabels, {
  pass: { from: [0], to: 1, action: '审核通过', verb: '通过' },
  reject: { from: [0], to: -1, action: '驳回申请', verb: '驳回' },
});
