import {
  nextGradingSteps,
  type Decision,
  type GradedApplication,
  type GradedApplicationDetail,
  type GradingNote,
  type GradingPanel,
  type GradingReset,
  type GradingStep,
  type GradingSupplement,
  type GradingVerdict,
  type Option,
} from '@biopark/domain';
import { useCallback, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { Renewable } from '../../../patterns/form/Renewable.tsx';

const organiserDialogs = () => import('./organiserDialogs.tsx');
const SendBackDialog = onDemand(async () => (await organiserDialogs()).SendBackDialog);
const PanelDialog = onDemand(async () => (await organiserDialogs()).PanelDialog);
const VerdictDialog = onDemand(async () => (await organiserDialogs()).VerdictDialog);
const ResetDialog = onDemand(async () => (await organiserDialogs()).ResetDialog);
const SupplementDialog = onDemand(
  async () => (await import('./applicantDialogs.tsx')).SupplementDialog,
);
const RejectDialog = onDemand(
  async () => (await import('../../../patterns/workflow/RejectDialog.tsx')).RejectDialog,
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

type Action = Exclude<GradingStep, 'score'> | 'reject';

/** The step that leads on comes first. */
const controls: {
  action: Action;
  callback: keyof GradingStepCallbacks;
  label: string;
  aside?: true;
}[] = [
  { action: 'check', callback: 'onCheck', label: '通过' },
  { action: 'confirm', callback: 'onConfirm', label: '确认评定' },
  { action: 'assign', callback: 'onAssign', label: '分配专家' },
  { action: 'supplement', callback: 'onSupplement', label: '补充材料' },
  { action: 'sendBack', callback: 'onSendBack', label: '退回' },
  { action: 'reject', callback: 'onCheck', label: '驳回', aside: true },
  { action: 'reset', callback: 'onReset', label: '重置评分', aside: true },
  { action: 'withdraw', callback: 'onWithdraw', label: '撤回', aside: true },
];

const labelOf = ({ applicantName, projectName }: GradedApplication) =>
  `${applicantName}：${projectName}`;

/** The buttons that move an application on, and the dialog that the last one opened. */
export function useGradingSteps(callbacks: GradingStepCallbacks, onMoved: () => void) {
  const { toast, confirm, attempt } = useFeedback();
  const [asked, setAsked] = useState<{
    action: Exclude<Action, 'check' | 'withdraw'>;
    application: GradedApplicationDetail;
    experts: Option[];
  }>();

  async function move(write: Promise<unknown> | undefined) {
    await write;
    onMoved();
  }

  const start = useStable((action: Action, row: GradedApplication) =>
    attempt(async () => {
      if (action !== 'check' && action !== 'withdraw') {
        const [application, experts = []] = await Promise.all([
          callbacks.loadDetail(row.id, {}),
          action === 'assign' ? callbacks.loadExperts?.(row.id) : [],
        ]);
        return setAsked({ action, application, experts });
      }
      const passing = action === 'check';
      const message = passing ? '是否确认通过审核?' : '是否确认撤回该申请?';
      if (!(await confirm({ message, detail: labelOf(row), cancelMessage: '已取消' }))) return;
      await move(
        passing ? callbacks.onCheck?.(row.id, { state: 1 }) : callbacks.onWithdraw?.(row.id),
      );
      toast(passing ? '审批成功' : '撤回成功');
    }),
  );

  // As text, so that `buttons` keeps its identity while the callbacks change theirs.
  const given = controls
    .flatMap(({ action, callback }) => (callbacks[callback] ? action : []))
    .join();
  const buttons = useCallback(
    (application: GradedApplication, place: 'row' | 'footer') => {
      const { state } = application;
      const offered = controls
        .filter(({ action }) => given.split(',').includes(action))
        .filter(({ action }) =>
          nextGradingSteps[state].includes(action === 'reject' ? 'check' : action),
        )
        // A full row has no room for the rare change of a finished panel; the detail offers it.
        .filter(({ action }) => place === 'footer' || action !== 'assign' || state !== 'scored')
        .map(({ action, label, aside }, index) => (
          <Button
            key={action}
            variant={place === 'row' ? 'link' : index === 0 && !aside ? 'primary' : 'default'}
            danger={aside}
            onClick={() => start(action, application)}
          >
            {action === 'assign' && state !== 'checked' ? '调整专家' : label}
          </Button>
        ));
      return place === 'row' ? offered : [...offered].reverse();
    },
    [given, start],
  );

  function dialog(
    { action, experts }: NonNullable<typeof asked>,
    application: GradedApplicationDetail,
  ) {
    const frame = { subject: labelOf(application), onClose: () => setAsked(undefined) };
    const through = <Input,>(write: ((input: Input) => Promise<unknown>) | undefined) => ({
      ...frame,
      application,
      onSubmit: (input: Input) => move(write?.(input)),
    });
    return {
      reject: (
        <RejectDialog
          {...frame}
          onReject={(reason) => move(callbacks.onCheck?.(application.id, { state: -1, reason }))}
        />
      ),
      sendBack: <SendBackDialog {...through(callbacks.onSendBack)} />,
      assign: <PanelDialog {...through(callbacks.onAssign)} experts={experts} />,
      confirm: <VerdictDialog {...through(callbacks.onConfirm)} />,
      reset: <ResetDialog {...through(callbacks.onReset)} />,
      supplement: (
        <SupplementDialog {...through(callbacks.onSupplement)} upload={callbacks.upload} />
      ),
    }[action];
  }

  return {
    buttons,
    dialog: asked && (
      <Renewable record={asked.application} from={(id) => callbacks.loadDetail(id, {})}>
        {(application) => dialog(asked, application)}
      </Renewable>
    ),
  };
}
