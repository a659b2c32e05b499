import {
  gradingFlow,
  mayTake,
  type Decision,
  type GradedApplication,
  type GradedApplicationDetail,
  type GradingMove,
  type GradingNote,
  type GradingPanel,
  type GradingReset,
  type GradingSupplement,
  type GradingVerdict,
  type Option,
} from '@biopark/domain/internal';
import type { ReactNode } from 'react';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import {
  withDetail,
  type Action,
  type ActionDialog,
  type Actions,
} from '../../../patterns/workflow/action.ts';
import { approval, rejection } from '../../../patterns/workflow/reviewSteps.tsx';

const organiserDialogs = () => import('./organiserDialogs.tsx');
const SendBackDialog = onDemand(async () => (await organiserDialogs()).SendBackDialog);
const PanelDialog = onDemand(async () => (await organiserDialogs()).PanelDialog);
const VerdictDialog = onDemand(async () => (await organiserDialogs()).VerdictDialog);
const ResetDialog = onDemand(async () => (await organiserDialogs()).ResetDialog);
const SupplementDialog = onDemand(
  async () => (await import('./applicantDialogs.tsx')).SupplementDialog,
);

export interface GradingStepCallbacks {
  /** Fetches an application with its materials, scores and timeline. */
  loadDetail(id: string, options: { signal?: AbortSignal }): Promise<GradedApplicationDetail>;
  /** Stores one file of an application. Without it the forms take none. */
  upload?: UploadFile;
  /** Without it there is no 通过 or 驳回. */
  onCheck?(id: string, decision: Decision): Promise<unknown>;
  /** Without it there is no 退回. */
  onSendBack?(note: GradingNote): Promise<unknown>;
  /** Fetches the experts who may score an application. */
  loadExperts?(id: string): Promise<Option[]>;
  /** Without it there is no 分配专家. */
  onAssign?(panel: GradingPanel): Promise<unknown>;
  /** Without it there is no 确认评定. */
  onConfirm?(verdict: GradingVerdict): Promise<unknown>;
  /** Without it there is no 重置评分. */
  onReset?(reset: GradingReset): Promise<unknown>;
  /** Without it there is no 补充材料. */
  onSupplement?(supplement: GradingSupplement): Promise<unknown>;
  /** Without it there is no 撤回. */
  onWithdraw?(id: string): Promise<unknown>;
}

const labelOf = ({ applicantName, projectName }: GradedApplication) =>
  `${applicantName}：${projectName}`;

/** What moves an application on. The step that leads on comes first. */
export function gradingSteps(callbacks: GradingStepCallbacks): Actions<GradedApplication> {
  const {
    loadDetail,
    loadExperts,
    onCheck,
    onConfirm,
    onAssign,
    onSupplement,
    onSendBack,
    onReset,
    onWithdraw,
  } = callbacks;
  const may =
    (step: GradingMove) =>
    ({ state }: GradedApplication) =>
      mayTake(gradingFlow, step, state);
  const review = onCheck && { labelOf, when: may('pass'), onDecide: onCheck };
  const through = <Input,>(
    application: GradedApplicationDetail,
    { onClose, finish }: ActionDialog,
    write: (input: Input) => Promise<unknown>,
  ) => ({
    application,
    subject: labelOf(application),
    onClose,
    onSubmit: (input: Input) => finish(write(input)),
  });
  const step = (
    name: GradingMove,
    label: string,
    dialog: (application: GradedApplicationDetail, frame: ActionDialog) => ReactNode,
  ): Action<GradedApplication> => ({
    label,
    place: 'both',
    when: may(name),
    ...withDetail<GradedApplication, GradedApplicationDetail>(loadDetail, dialog),
  });
  const withExperts = async (id: string) => {
    const [application, experts = []] = await Promise.all([loadDetail(id, {}), loadExperts?.(id)]);
    return { ...application, experts };
  };
  return [
    review && approval(review),
    onConfirm &&
      step('confirm', '确认评定', (...open) => <VerdictDialog {...through(...open, onConfirm)} />),
    onAssign && {
      label: ({ state }) => (state === 'checked' ? '分配专家' : '调整专家'),
      // A full row has no room for the rare change of a finished panel.
      place: ({ state }) => (state === 'scored' ? 'footer' : 'both'),
      when: may('assign'),
      ...withDetail(withExperts, (application, frame) => (
        <PanelDialog {...through(application, frame, onAssign)} experts={application.experts} />
      )),
    },
    onSupplement &&
      step('supplement', '补充材料', (...open) => (
        <SupplementDialog {...through(...open, onSupplement)} upload={callbacks.upload} />
      )),
    onSendBack &&
      step('sendBack', '退回', (...open) => <SendBackDialog {...through(...open, onSendBack)} />),
    review && rejection(review),
    onReset && {
      ...step('reset', '重置评分', (...open) => <ResetDialog {...through(...open, onReset)} />),
      danger: true,
    },
    onWithdraw && {
      label: '撤回',
      danger: true,
      place: 'both',
      when: may('withdraw'),
      confirm: (row) => ({
        message: '是否确认撤回该申请?',
        detail: labelOf(row),
        cancelMessage: '已取消',
      }),
      run: ({ id }) => onWithdraw(id),
      done: '撤回成功',
    },
  ];
}
