import {
  fromFen,
  groupDigits,
  receiptKindLabels,
  toFen,
  type Bill,
  type ReceiptDraft,
  type ReceiptKind,
} from '@biopark/domain/internal';
import { billPaymentFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { billLabel } from './billColumns.tsx';
import { ReceiptFields, ReceiptNoteField, typedFen, useBlankReceipt } from './ReceiptFields.tsx';
import { useDoubt } from './useDoubt.ts';

interface BillPaymentDialogProps {
  kind: ReceiptKind;
  bill: Bill;
  onRecord(draft: ReceiptDraft): Promise<unknown>;
  onClose(): void;
}

/** The hint says what becomes of an excess, as the amount is typed. */
function AmountFields({ kind, bill }: Pick<BillPaymentDialogProps, 'kind' | 'bill'>) {
  const say = useWording();
  const excess = typedFen(useWatch({ name: 'amount' }) as string) - toFen(bill.remainingAmount);
  const hinted = (text: string, amount: string) => say(text, { amount: groupDigits(amount) });
  function hint() {
    if (kind === 'refund') return hinted('最多可退 {amount} 元', bill.payedAmount);
    return excess > 0
      ? hinted(
          '多收的 {amount} 元记为待退，不抵其他账单；之后可退款，或在企业账户转为预收款',
          fromFen(excess),
        )
      : hinted('尚欠 {amount} 元，多收的部分记为待退', bill.remainingAmount);
  }
  return <ReceiptFields kind={kind} amountHint={hint()} />;
}

/** A payment or refund of one bill. It offers the amount that would settle the bill. */
export function BillPaymentDialog({ kind, bill, onRecord, onClose }: BillPaymentDialogProps) {
  const { id: billId, version, remainingAmount } = bill;
  const record = useDoubt(onRecord);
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
        record({ ...receipt, lines: [{ billId, version, amount }] })
      }
      onClose={onClose}
    >
      <Muted>{billLabel(bill)}</Muted>
      <AmountFields kind={kind} bill={bill} />
      <ReceiptNoteField kind={kind} />
    </FormDialog>
  );
}
