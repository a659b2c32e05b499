import {
  billFamilies,
  groupDigits,
  type BillAdjustment,
  type LedgerEntry,
  type ReceiptKind,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Skeleton } from '../../../foundation/primitives/Skeleton.tsx';
import { FailureView } from '../../../foundation/primitives/StateView.tsx';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import { useLoad } from '../../../foundation/state/useLoad.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { DownloadButton } from '../../../patterns/files/DownloadButton.tsx';
import { Renewable } from '../../../patterns/form/Renewable.tsx';
import { ReasonDialog } from '../../../patterns/workflow/withReason.tsx';
import { undoingOf } from './adjustmentParts.tsx';
import { BillDetailView } from './BillDetailView.tsx';
import type { AdjustmentActions, LedgerActions, LoadBillDetail } from './ledgerTypes.ts';
import { reversalOf } from './reversal.tsx';

const BillPaymentDialog = onDemand(
  async () => (await import('./BillPaymentDialog.tsx')).BillPaymentDialog,
);

const AdjustmentDialog = onDemand(
  async () => (await import('./AdjustmentDialog.tsx')).AdjustmentDialog,
);

interface BillDetailDialogProps extends LedgerActions, AdjustmentActions {
  id: string;
  load: LoadBillDetail;
  onDownloadNotice?(id: string): Promise<File>;
  onClose(): void;
}

/** A bill with its ledger and history. It stays open, and loads again, after an entry or a reversal. */
export function BillDetailDialog({
  id,
  load,
  onRecord,
  onReverse,
  onAdjust,
  onReverseAdjustment,
  onDownloadNotice,
  onClose,
}: BillDetailDialogProps) {
  const say = useWording();
  const { data, error, reload } = useLoad(id, (signal) => load(id, { signal }));
  const [recording, setRecording] = useState<ReceiptKind>();
  const [reversing, setReversing] = useState<LedgerEntry>();
  const [adjusting, setAdjusting] = useState(false);
  const [undoing, setUndoing] = useState<BillAdjustment>();
  const bill = data?.bill;

  function done() {
    setRecording(undefined);
    setReversing(undefined);
    setAdjusting(false);
    setUndoing(undefined);
    reload();
  }

  const footer = (
    <>
      <Button onClick={onClose}>返回</Button>
      {onDownloadNotice && bill?.contractNo && bill.canPush && (
        <DownloadButton fetchFile={() => onDownloadNotice(id)}>下载通知单</DownloadButton>
      )}
      {onAdjust && bill && bill.billType !== 'deposit' && (
        <Button onClick={() => setAdjusting(true)}>调整</Button>
      )}
      {onRecord && Number(bill?.payedAmount) > 0 && (
        <Button onClick={() => setRecording('refund')}>登记退款</Button>
      )}
      {onRecord && Number(bill?.remainingAmount) > 0 && (
        <Button variant="primary" onClick={() => setRecording('payment')}>
          登记收款
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={`${bill ? billFamilies[bill.family].label : ''}账单明细`}
      size="large"
      printable={Boolean(data)}
      footer={footer}
      onClose={onClose}
    >
      {error ? (
        <FailureView error={error} onRetry={reload} />
      ) : data ? (
        <BillDetailView
          detail={data}
          onReverse={onReverse && setReversing}
          onUndo={onReverseAdjustment && setUndoing}
        />
      ) : (
        <Skeleton lines={8} />
      )}
      {onRecord && bill && recording && (
        <Renewable record={bill} from={{ page: { rows: [bill] }, reload }}>
          {(latest) => (
            <BillPaymentDialog kind={recording} bill={latest} onRecord={onRecord} onClose={done} />
          )}
        </Renewable>
      )}
      {onReverse && reversing && (
        <ReasonDialog
          {...reversalOf(
            reversing.receiptNo
              ? say('单据 {number}', { number: reversing.receiptNo })
              : say(
                  reversing.byCredit
                    ? '与预收款之间的 {amount} 元结转'
                    : '随账单导入的 {amount} 元收款',
                  { amount: groupDigits(reversing.amount.replace('-', '')) },
                ),
          )}
          onSubmit={(reason) => onReverse({ id: reversing.id, reason })}
          onClose={done}
        />
      )}
      {onAdjust && bill && adjusting && (
        <Renewable record={bill} from={{ page: { rows: [bill] }, reload }}>
          {(latest) => <AdjustmentDialog bill={latest} onAdjust={onAdjust} onClose={done} />}
        </Renewable>
      )}
      {onReverseAdjustment && undoing && (
        <ReasonDialog
          {...undoingOf(undoing)}
          onSubmit={(reason) => onReverseAdjustment({ id: undoing.id, reason })}
          onClose={done}
        />
      )}
    </Dialog>
  );
}
