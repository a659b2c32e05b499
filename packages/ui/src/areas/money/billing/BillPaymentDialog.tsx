import {
  groupDigits,
  receiptKindLabels,
  type Bill,
  type ReceiptDraft,
  type ReceiptKind,
} from '@biopark/domain/internal';
import { billPaymentFormSchema } from '@biopark/domain/internal/schemas';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { billLabel } from './billColumns.tsx';
import { ReceiptFields, ReceiptNoteField, useBlankReceipt } from './ReceiptFields.tsx';

interface BillPaymentDialogProps {
  kind: ReceiptKind;
  bill: Bill;
  onRecord(draft: ReceiptDraft): Promise<unknown>;
  onClose(): void;
}

/** A payment or refund of one bill. It offers the amount that would settle the bill. */
export function BillPaymentDialog({ kind, bill, onRecord, onClose }: BillPaymentDialogProps) {
  const { id: billId, version, remainingAmount, payedAmount } = bill;
  const say = useWording();
  const settles =
    remainingAmount.startsWith('-') === (kind === 'refund') && Number(remainingAmount) !== 0;
  return (
    <FormDialog
      title={`登记${receiptKindLabels[kind]}`}
      successMessage={`已登记${receiptKindLabels[kind]}`}
      schema={billPaymentFormSchema}
      initial={{
        ...useBlankReceipt(kind),
        amount: settles ? remainingAmount.replace('-', '') : '',
      }}
      onSubmit={({ amount, ...receipt }) =>
        onRecord({ ...receipt, lines: [{ billId, version, amount }] })
      }
      onClose={onClose}
    >
      <Muted>{billLabel(bill)}</Muted>
      <ReceiptFields
        kind={kind}
        amountHint={
          kind === 'refund'
            ? say('最多可退 {amount} 元', { amount: groupDigits(payedAmount) })
            : say('尚欠 {amount} 元，多收的部分记为待退', { amount: groupDigits(remainingAmount) })
        }
      />
      <ReceiptNoteField kind={kind} />
    </FormDialog>
  );
}
