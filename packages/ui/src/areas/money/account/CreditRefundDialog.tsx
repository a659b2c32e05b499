import { groupDigits, type CompanyAccount, type ReceiptDraft } from '@biopark/domain/internal';
import { billPaymentFormSchema } from '@biopark/domain/internal/schemas';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { ReceiptFields, ReceiptNoteField, useBlankReceipt } from '../billing/ReceiptFields.tsx';

interface CreditRefundDialogProps {
  account: CompanyAccount;
  onRecord(draft: ReceiptDraft): Promise<unknown>;
  onClose(): void;
}

export function CreditRefundDialog({ account, onRecord, onClose }: CreditRefundDialogProps) {
  const { id: companyId, companyName, credit, due } = account;
  const owed = Number(due) > 0 ? `；该企业还有 ${groupDigits(due)} 元待缴` : '';
  return (
    <FormDialog
      title="退还预收款"
      successMessage="已登记退款"
      schema={billPaymentFormSchema}
      initial={{ ...useBlankReceipt('refund'), amount: credit }}
      onSubmit={({ amount, ...receipt }) =>
        onRecord({ ...receipt, companyId, lines: [], credit: amount })
      }
      onClose={onClose}
    >
      <Muted>{companyName}</Muted>
      <ReceiptFields kind="refund" amountHint={`最多可退 ${groupDigits(credit)} 元${owed}`} />
      <ReceiptNoteField kind="refund" />
    </FormDialog>
  );
}
