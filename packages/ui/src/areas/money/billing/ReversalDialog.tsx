import { MAX_BILL_NOTE_LENGTH } from '@biopark/domain';
import { reversalFormSchema } from '@biopark/domain/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface ReversalDialogProps {
  /** Names what is reversed. */
  subject: string;
  onReverse(reason: string): Promise<unknown>;
  onClose(): void;
}

export const ReversalDialog = ({ subject, onReverse, onClose }: ReversalDialogProps) => (
  <FormDialog
    title="冲销"
    successMessage="冲销成功"
    closeQuestion={null}
    schema={reversalFormSchema}
    initial={{ reason: '' }}
    onSubmit={({ reason }) => onReverse(reason)}
    onClose={onClose}
  >
    <Alert tone="warning">
      将整笔冲销{subject}，它涉及的每张账单都会重新计算。记录仍会保留，冲销不能撤回。
    </Alert>
    <Field
      name="reason"
      label="冲销原因"
      required
      input={TextArea}
      maxLength={MAX_BILL_NOTE_LENGTH}
      placeholder="如：记错了企业"
    />
  </FormDialog>
);
