import { MAX_REJECTION_LENGTH } from '@biopark/domain';
import { takeDownFormSchema } from '@biopark/domain/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface TakeDownDialogProps {
  subject: string;
  onSubmit(values: { reason: string }): Promise<unknown>;
  onClose(): void;
}

export const TakeDownDialog = ({ subject, ...callbacks }: TakeDownDialogProps) => (
  <FormDialog
    title="从网站下架"
    successMessage="已下架"
    closeQuestion={null}
    schema={takeDownFormSchema}
    initial={{ reason: '' }}
    {...callbacks}
  >
    <Field
      name="reason"
      label="下架原因"
      required
      input={TextArea}
      maxLength={MAX_REJECTION_LENGTH}
      hint={`企业会收到通知，修改“${subject}”后可以重新提交`}
    />
  </FormDialog>
);
