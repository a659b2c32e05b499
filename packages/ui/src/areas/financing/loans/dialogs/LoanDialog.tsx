import { groupDigits, type LoanDecision, type LoanDetail } from '@biopark/domain/internal';
import { Fragment, useState, type ReactNode } from 'react';
import { useFeedback } from '../../../../foundation/feedback/feedback.ts';
import { Dialog } from '../../../../foundation/overlays/Dialog.tsx';
import { Button } from '../../../../foundation/primitives/Button.tsx';
import { Skeleton } from '../../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../../foundation/primitives/StateView.tsx';
import { onDemand } from '../../../../foundation/state/onDemand.tsx';
import { useLoad, type Loaded } from '../../../../foundation/state/useLoad.ts';
import { useActions } from '../../../../patterns/workflow/useActions.tsx';
import { FormView } from '../detail/FormView.tsx';
import type { LoanCallbacks } from '../loanCallbacks.ts';
import { LoanDetailView } from '../LoanDetailView.tsx';
import { loanSteps } from '../loanSteps.ts';

const FirstCheckDialog = onDemand(
  async () => (await import('./CheckDialogs.tsx')).FirstCheckDialog,
);
const SecondCheckDialog = onDemand(
  async () => (await import('./CheckDialogs.tsx')).SecondCheckDialog,
);
const AmendOfferDialog = onDemand(
  async () => (await import('./CheckDialogs.tsx')).AmendOfferDialog,
);
const SupplementDialog = onDemand(
  async () => (await import('./SupplementDialog.tsx')).SupplementDialog,
);
const AfterFilesDialog = onDemand(
  async () => (await import('./AfterFilesDialog.tsx')).AfterFilesDialog,
);
const HandOverDialog = onDemand(async () => (await import('./HandOverDialog.tsx')).HandOverDialog);

interface LoanDialogProps {
  id: string;
  callbacks: LoanCallbacks;
  onClose(): void;
}

type Opened =
  | { form: 'firstCheck' | 'secondCheck' | 'supplement' | 'handOver' }
  | { form: 'afterFiles' | 'snapshot' | 'amend'; decision: LoanDecision };

function bodyOf(
  { data, error, reload }: Loaded<LoanDetail>,
  render: (loan: LoanDetail) => ReactNode,
) {
  if (error) return <FailureView error={error} onRetry={reload} />;
  return data ? render(data) : <Skeleton lines={8} />;
}

function SnapshotDialog({
  id,
  callbacks,
  decision,
  onClose,
}: LoanDialogProps & { decision: LoanDecision }) {
  const loaded = useLoad('', (signal) =>
    callbacks.loadDetail({ baseId: id, decisionId: decision.id }, { signal }),
  );
  return (
    <Dialog title={`${decision.bankName}审批时的资料`} size="wide" printable onClose={onClose}>
      {bodyOf(loaded, (loan) => (
        <FormView loan={loan} />
      ))}
    </Dialog>
  );
}

/** The read-only detail, with all that may be done with the application as it was just loaded. */
export function LoanDialog(props: LoanDialogProps) {
  const { id, callbacks, onClose } = props;
  const {
    upload,
    onAccept,
    onAddAfterLoanFiles,
    onAmendOffer,
    onFirstCheck,
    onSecondCheck,
    onSupplement,
    onTransfer,
    loadColleagues,
  } = callbacks;
  const { confirm, attempt, toast } = useFeedback();
  const loaded = useLoad(id, (signal) => callbacks.loadDetail({ baseId: id }, { signal }));
  const { data: loan, reload } = loaded;
  const [opened, setOpened] = useState<Opened>();
  const steps = useActions(
    loanSteps(callbacks, (action) => (action === 'discard' ? onClose() : reload())),
  );

  function closeForm() {
    setOpened(undefined);
    reload();
  }

  async function accept({ id: decisionId, bankName, productName, offer }: LoanDecision) {
    if (!offer) return;
    const figures = `${groupDigits(offer.creditAmount)} 万元，年利率 ${offer.interestRate}%，${offer.term} 个月`;
    const detail = `${bankName} · ${productName}：${figures}。银行会收到通知，并与您联系签约。`;
    if (!onAccept || !(await confirm({ message: '确定接受该授信方案？', detail }))) return;
    if (await attempt(() => onAccept(decisionId, { offer }))) toast('已接受');
    reload();
  }

  function decisionButtons(decision: LoanDecision) {
    const { actions, revision } = decision;
    const link = (label: string, run: () => unknown) => (
      <Button key={label} variant="link" onClick={run}>
        {label}
      </Button>
    );
    return [
      onAccept && actions.includes('accept') && link('接受方案', () => accept(decision)),
      onAmendOffer &&
        actions.includes('amend') &&
        link('更正方案', () => setOpened({ form: 'amend', decision })),
      upload &&
        onAddAfterLoanFiles &&
        actions.includes('addFiles') &&
        link('上传贷后资料', () => setOpened({ form: 'afterFiles', decision })),
      revision !== null &&
        revision !== loan?.revision &&
        link('审批时的资料', () => setOpened({ form: 'snapshot', decision })),
    ].filter(Boolean);
  }

  const opener = (
    form: 'firstCheck' | 'secondCheck' | 'supplement' | 'handOver',
    label: string,
    given: unknown,
  ) =>
    given && loan?.actions.includes(form)
      ? [
          <Button
            key={form}
            variant={form === 'handOver' ? 'default' : 'primary'}
            onClick={() => setOpened({ form })}
          >
            {label}
          </Button>,
        ]
      : [];
  const stepButtons = loan && steps.buttons(loan);
  const buttons = [
    ...opener('handOver', '转交', onTransfer && loadColleagues),
    ...(stepButtons ? [<Fragment key="steps">{stepButtons}</Fragment>] : []),
    ...opener('supplement', '补充资料', onSupplement && upload),
    ...opener('firstCheck', '初审', onFirstCheck),
    ...opener('secondCheck', '复审', onSecondCheck),
  ];

  return (
    <>
      <Dialog
        printable
        title="贷款申请详情"
        size="wide"
        footer={buttons.length > 0 && buttons}
        onClose={onClose}
      >
        {bodyOf(loaded, (detail) => (
          <LoanDetailView loan={detail} decisionButtons={decisionButtons} />
        ))}
      </Dialog>
      {loan && opened?.form === 'firstCheck' && onFirstCheck && (
        <FirstCheckDialog loan={loan} onCheck={onFirstCheck} onClose={closeForm} />
      )}
      {loan && opened?.form === 'secondCheck' && onSecondCheck && (
        <SecondCheckDialog loan={loan} onCheck={onSecondCheck} onClose={closeForm} />
      )}
      {loan && opened?.form === 'supplement' && onSupplement && upload && (
        <SupplementDialog
          loan={loan}
          upload={upload}
          onSupplement={onSupplement}
          onClose={closeForm}
        />
      )}
      {opened?.form === 'handOver' && onTransfer && loadColleagues && (
        <HandOverDialog
          load={(signal) => loadColleagues(id, { signal })}
          onHandOver={(userId) => onTransfer({ baseId: id, userId })}
          onClose={closeForm}
        />
      )}
      {opened?.form === 'afterFiles' && onAddAfterLoanFiles && upload && (
        <AfterFilesDialog
          decision={opened.decision}
          upload={upload}
          onAdd={onAddAfterLoanFiles}
          onClose={closeForm}
        />
      )}
      {loan && opened?.form === 'amend' && onAmendOffer && (
        <AmendOfferDialog
          loan={loan}
          decision={opened.decision}
          onCheck={onAmendOffer}
          onClose={closeForm}
        />
      )}
      {opened?.form === 'snapshot' && (
        <SnapshotDialog
          {...props}
          decision={opened.decision}
          onClose={() => setOpened(undefined)}
        />
      )}
    </>
  );
}
