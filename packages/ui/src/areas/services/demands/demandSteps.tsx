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
} from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Action, Actions } from '../../../patterns/workflow/action.ts';
import { approval, rejection } from '../../../patterns/workflow/reviewSteps.tsx';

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

const labelOf = (demand: Demand) => `${demand.companyName}：${demandSummary(demand)}`;

/** What moves a demand on. */
export function demandSteps({
  onDecide,
  onAccept,
  loadHandlers,
  onAssign,
  onFinishStep,
  onComplete,
  onWithdraw,
}: DemandStepCallbacks): Actions<Demand> {
  const may =
    (...steps: DemandStep[]) =>
    (demand: Demand) =>
      nextDemandSteps(demand).some((step) => steps.includes(step));
  const noted = (
    step: 'accept' | 'complete',
    label: string,
    write: (note: DemandNote) => Promise<unknown>,
  ): Action<Demand> => ({
    label,
    place: 'both',
    when: may(step),
    dialog: (demand, { onClose, finish }) => (
      <DemandNoteDialog
        subject={labelOf(demand)}
        step={step}
        id={demand.id}
        unfinished={demand.steps.flatMap(({ name, doneAt }) => (doneAt ? [] : name))}
        onSubmit={(note) => finish(write(note))}
        onClose={onClose}
      />
    ),
  });
  return [
    onDecide && approval({ labelOf, when: may('review'), onDecide }),
    onAccept && noted('accept', '受理', onAccept),
    onDecide && rejection({ labelOf, when: may('review', 'decline'), onDecide }),
    loadHandlers &&
      onAssign && {
        label: '指派',
        place: 'both',
        secondary: true,
        when: may('assign'),
        dialog: (demand, { onClose, finish }) => (
          <AssignDialog
            subject={labelOf(demand)}
            demand={demand}
            loadHandlers={loadHandlers}
            onSubmit={(input) => finish(onAssign(input))}
            onClose={onClose}
          />
        ),
      },
    onFinishStep && {
      label: '推进',
      place: 'both',
      when: may('finishStep'),
      dialog: (demand, { onClose, finish }) => (
        <FinishStepDialog
          subject={labelOf(demand)}
          demand={demand}
          onSubmit={(input) => finish(onFinishStep(input))}
          onClose={onClose}
        />
      ),
    },
    onComplete && noted('complete', '办结', onComplete),
    onWithdraw && {
      label: '撤回',
      danger: true,
      place: 'both',
      when: may('withdraw'),
      confirm: (demand) => ({
        message: '是否确认撤回该需求?',
        detail: labelOf(demand),
        cancelMessage: '已取消',
      }),
      run: ({ id }) => onWithdraw(id),
      done: '撤回成功',
    },
  ];
}
