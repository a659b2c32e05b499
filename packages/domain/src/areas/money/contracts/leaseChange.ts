import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import { workflowOf } from '../../../core/workflow/workflow.ts';

export type LeaseChangeState = 'pending' | 'approved' | 'rejected' | 'withdrawn' | 'undone';

export const leaseChangeLabels: Record<LeaseChangeState, string> = {
  pending: '待审核',
  approved: '已通过',
  rejected: '已驳回',
  withdrawn: '已撤回',
  undone: '已撤销',
};

export const leaseChangeFlow = /* @__PURE__ */ workflowOf('变更', leaseChangeLabels, {
  pass: { from: ['pending'], to: 'approved', action: '通过变更' },
  reject: { from: ['pending'], to: 'rejected', action: '驳回变更' },
  withdraw: { from: ['pending'], to: 'withdrawn', action: '撤回变更' },
  undo: { from: ['approved'], to: 'undone', action: '撤销变更' },
});

/** A lease's terms from a day on: as it was signed, or after a change. */
export interface LeaseStage {
  from: CalendarDate;
  buildingName: string | null;
  roomNumber: string;
  areaSize: string | null;
  /** Null where the earlier price, or the total, carries on. */
  unitPrice: string | null;
  /** The rent of the whole term, had nothing changed later. */
  contractAmount: Money;
}

/** A request for other rooms, another area or another price from a day on. */
export interface LeaseChange extends Omit<LeaseStage, 'contractAmount'> {
  id: string;
  state: LeaseChangeState;
  roomIds: string[];
  reason: string;
  /** Why it was rejected, withdrawn or undone. */
  note: string | null;
}
