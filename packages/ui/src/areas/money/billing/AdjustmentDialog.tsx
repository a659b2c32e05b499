import {
  adjustmentKindLabels,
  fromFen,
  groupDigits,
  MAX_BILL_NOTE_LENGTH,
  toFen,
  type AdjustmentDraft,
  type Bill,
} from '@biopark/domain/internal';
import { adjustmentFormSchema } from '@biopark/domain/internal/schemas';
import { useWatch } from 'react-hook-form';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { billLabel } from './billColumns.tsx';
import { typedFen } from './ReceiptFields.tsx';

const kinds = Object.entries(adjustmentKindLabels).map(([value, label]) => ({ value, label }));

/** Says what the bill will ask for, as the amount is typed. */
function AmountField({ bill }: { bill: Bill }) {
  const say = useWording();
  const [kind, typed] = useWatch({ name: ['kind', 'amount'] }) as [string, string];
  const left = toFen(bill.remainingAmount) + typedFen(typed) * (kind === 'waiver' ? -1 : 1);
  return (
    <Field
      name="amount"
      label="调整金额"
      required
      format="decimal"
      suffix={say('元')}
      hint={say(left < 0 ? '调整后待退 {amount} 元' : '调整后尚欠 {amount} 元', {
        amount: groupDigits(fromFen(Math.abs(left))),
      })}
    />
  );
}

interface AdjustmentDialogProps {
  bill: Bill;
  onAdjust(draft: AdjustmentDraft): Promise<unknown>;
  onClose(): void;
}

export const AdjustmentDialog = ({ bill, onAdjust, onClose }: AdjustmentDialogProps) => (
  <FormDialog
    title="调整账单"
    successMessage="已调整"
    schema={adjustmentFormSchema}
    initial={{ kind: 'waiver', amount: '', reason: '' }}
    onSubmit={(adjustment) => onAdjust({ ...adjustment, billId: bill.id, version: bill.version })}
    onClose={onClose}
  >
    <Muted>{billLabel(bill)}</Muted>
    <Field name="kind" label="调整类型" required input={RadioGroup} options={kinds} />
    <AmountField bill={bill} />
    <Field
      name="reason"
      label="调整原因"
      required
      input={TextArea}
      maxLength={MAX_BILL_NOTE_LENGTH}
      hint="账单的原金额不变，企业可以看到调整和原因"
    />
  </FormDialog>
);
