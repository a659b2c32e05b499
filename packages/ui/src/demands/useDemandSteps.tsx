import {
  demandSummary,
  nextDemandSteps,
  type Decision,
  type Demand,
  type DemandNote,
  type DemandStep,
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { useFeedback } from '../feedback/feedback.ts';
import { Button } from '../primitives/Button.tsx';
import { onDemand } from '../state/onDemand.tsx';
import { useStable } from '../state/useStable.ts';

const RejectDialog = onDemand(
  async () => (await import('../reviews/RejectDialog.tsx')).RejectDialog,
);
const DemandNoteDialog = onDemand(
  async () => (await import('./DemandNoteDialog.tsx')).DemandNoteDialog,
);

export interface DemandStepCallbacks {
  /** Without it there is no 通过 or 驳回 for a reviewed kind. */
  onDecide?(id: string, decision: Decision): Promise<unknown>;
  /** Without it there is no 受理. */
  onAccept?(note: DemandNote): Promise<unknown>;
  /** Without it there is no 办结. */
  onComplete?(note: DemandNote): Promise<unknown>;
  /** Without it there is no 撤回. */
  onWithdraw?(id: string): Promise<unknown>;
}

const controls = [
  { action: 'approve', step: 'review', label: '通过', danger: false },
  { action: 'reject', step: 'review', label: '驳回', danger: true },
  { action: 'accept', step: 'accept', label: '受理', danger: false },
  { action: 'complete', step: 'complete', label: '办结', danger: false },
  { action: 'withdraw', step: 'withdraw', label: '撤回', danger: true },
] as const;

type Action = (typeof controls)[number]['action'];

const labelOf = (demand: Demand) => `${demand.companyName}：${demandSummary(demand)}`;

/** The buttons that move a demand on, and the dialog that the last one opened. */
export function useDemandSteps(
  { onDecide, onAccept, onComplete, onWithdraw }: DemandStepCallbacks,
  onMoved: () => void,
) {
  const { toast, confirm, attempt } = useFeedback();
  const [asked, setAsked] = useState<{
    action: 'reject' | 'accept' | 'complete';
    demand: Demand;
  }>();

  async function move(write: Promise<unknown> | undefined) {
    await write;
    onMoved();
  }

  const start = useStable(async (action: Action, demand: Demand) => {
    if (action !== 'approve' && action !== 'withdraw') return setAsked({ action, demand });
    const approving = action === 'approve';
    const message = approving ? '是否确认通过审核?' : '是否确认撤回该需求?';
    if (!(await confirm({ message, detail: labelOf(demand), cancelMessage: '已取消' }))) return;
    await attempt(async () => {
      await move(approving ? onDecide?.(demand.id, { state: 1 }) : onWithdraw?.(demand.id));
      toast(approving ? '审批成功' : '撤回成功');
    });
  });

  const [review, accept, complete, withdraw] = [onDecide, onAccept, onComplete, onWithdraw].map(
    Boolean,
  );
  const buttons = useCallback(
    (demand: Demand, place: 'row' | 'footer') => {
      const given: Record<DemandStep, unknown> = { review, accept, complete, withdraw };
      const offered = controls.filter(
        ({ step }) => given[step] && nextDemandSteps(demand).includes(step),
      );
      return (place === 'row' ? offered : offered.toReversed()).map(({ action, label, danger }) => (
        <Button
          key={action}
          variant={place === 'row' ? 'link' : danger ? 'default' : 'primary'}
          danger={danger}
          onClick={() => start(action, demand)}
        >
          {label}
        </Button>
      ));
    },
    [review, accept, complete, withdraw, start],
  );

  function dialog() {
    if (!asked) return null;
    const { action, demand } = asked;
    const shared = { subject: labelOf(demand), onClose: () => setAsked(undefined) };
    return action === 'reject' ? (
      <RejectDialog
        {...shared}
        onReject={(reason) => move(onDecide?.(demand.id, { state: -1, reason }))}
      />
    ) : (
      <DemandNoteDialog
        {...shared}
        step={action}
        id={demand.id}
        onSubmit={(note) => move((action === 'accept' ? onAccept : onComplete)?.(note))}
      />
    );
  }

  return { buttons, dialog: dialog() };
}
