import {
  demandSummary,
  nextDemandSteps,
  type Decision,
  type Demand,
  type DemandAssignment,
  type DemandNote,
  type DemandStep,
  type FinishedServiceStep,
  type Option,
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { Renewable, type RowSource } from '../../../patterns/form/Renewable.tsx';

const RejectDialog = onDemand(
  async () => (await import('../../../patterns/workflow/RejectDialog.tsx')).RejectDialog,
);
const DemandNoteDialog = onDemand(
  async () => (await import('./DemandNoteDialog.tsx')).DemandNoteDialog,
);

const AssignDialog = onDemand(async () => (await import('./stepDialogs.tsx')).AssignDialog);
const FinishStepDialog = onDemand(async () => (await import('./stepDialogs.tsx')).FinishStepDialog);

export interface DemandStepCallbacks {
  /** Without it there is no 通过 or 驳回. */
  onDecide?(id: string, decision: Decision): Promise<unknown>;
  /** Without it there is no 受理. */
  onAccept?(note: DemandNote): Promise<unknown>;
  /** Fetches the people to whom a demand can be assigned. */
  loadHandlers?(options: { signal: AbortSignal }): Promise<Option[]>;
  /** Without it, or without `loadHandlers`, there is no 指派. */
  onAssign?(assignment: DemandAssignment): Promise<unknown>;
  /** Without it there is no 推进. */
  onFinishStep?(step: FinishedServiceStep): Promise<unknown>;
  /** Without it there is no 办结. */
  onComplete?(note: DemandNote): Promise<unknown>;
  /** Without it there is no 撤回. */
  onWithdraw?(id: string): Promise<unknown>;
}

const controls = [
  { action: 'approve', step: 'review', label: '通过', danger: false },
  { action: 'reject', step: 'review', label: '驳回', danger: true },
  { action: 'accept', step: 'accept', label: '受理', danger: false },
  { action: 'reject', step: 'decline', label: '驳回', danger: true },
  { action: 'assign', step: 'assign', label: '指派', danger: false },
  { action: 'finishStep', step: 'finishStep', label: '推进', danger: false },
  { action: 'complete', step: 'complete', label: '办结', danger: false },
  { action: 'withdraw', step: 'withdraw', label: '撤回', danger: true },
] as const;

type Action = (typeof controls)[number]['action'];

const labelOf = (demand: Demand) => `${demand.companyName}：${demandSummary(demand)}`;

/** The buttons that move a demand on, and the dialog that the last one opened. */
export function useDemandSteps(
  {
    onDecide,
    onAccept,
    loadHandlers,
    onAssign,
    onFinishStep,
    onComplete,
    onWithdraw,
  }: DemandStepCallbacks,
  list: RowSource<Demand>,
  onMoved: () => void,
) {
  const { toast, confirm, attempt } = useFeedback();
  const [asked, setAsked] = useState<{
    action: Exclude<Action, 'approve' | 'withdraw'>;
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

  const [review, accept, assign, finishStep, complete, withdraw] = [
    onDecide,
    onAccept,
    loadHandlers && onAssign,
    onFinishStep,
    onComplete,
    onWithdraw,
  ].map(Boolean);
  const buttons = useCallback(
    (demand: Demand, place: 'row' | 'footer') => {
      const given: Record<DemandStep, unknown> = {
        review,
        accept,
        decline: review,
        assign,
        finishStep,
        complete,
        withdraw,
      };
      const offered = controls.filter(
        ({ step }) => given[step] && nextDemandSteps(demand).includes(step),
      );
      const next = offered.find(({ action, danger }) => !danger && action !== 'assign');
      const inFooter = [...offered.filter((control) => control !== next), ...(next ? [next] : [])];
      return (place === 'row' ? offered : inFooter).map(({ action, label, danger }) => (
        <Button
          key={action}
          variant={place === 'row' ? 'link' : action === next?.action ? 'primary' : 'default'}
          danger={danger}
          onClick={() => start(action, demand)}
        >
          {label}
        </Button>
      ));
    },
    [review, accept, assign, finishStep, complete, withdraw, start],
  );

  function dialog() {
    if (!asked) return null;
    const { action, demand } = asked;
    const shared = { subject: labelOf(demand), onClose: () => setAsked(undefined) };
    if (action === 'assign')
      return (
        loadHandlers && (
          <Renewable record={demand} from={list}>
            {(latest) => (
              <AssignDialog
                {...shared}
                demand={latest}
                loadHandlers={loadHandlers}
                onSubmit={(input) => move(onAssign?.(input))}
              />
            )}
          </Renewable>
        )
      );
    if (action === 'finishStep')
      return (
        <FinishStepDialog
          {...shared}
          demand={demand}
          onSubmit={(input) => move(onFinishStep?.(input))}
        />
      );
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
        unfinished={demand.steps.flatMap(({ name, doneAt }) => (doneAt ? [] : name))}
        onSubmit={(note) => move((action === 'accept' ? onAccept : onComplete)?.(note))}
      />
    );
  }

  return { buttons, dialog: dialog() };
}
