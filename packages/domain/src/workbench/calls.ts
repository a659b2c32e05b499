import { readCall, type NoInput } from '../wire/call.ts';

export const queueLabels = {
  settlements: '待审核入驻申请',
  unpaidWater: '未支付水费账单',
} as const;

/** A kind of record that waits for somebody. */
export type Queue = keyof typeof queueLabels;

/** Holds only the queues that the user may see. */
export type PendingCounts = Partial<Record<Queue, number>>;

export const workbenchCalls = {
  pendingCounts: readCall<NoInput, PendingCounts>('/workbench/pendingCounts'),
};
