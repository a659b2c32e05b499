import { MAX_REJECTION_LENGTH } from '@biopark/domain';
import { reasonSchemaFor, rejectionSchema } from '@biopark/domain/schemas';
import { TextArea } from '../../foundation/inputs/TextArea.tsx';
import { Muted } from '../../foundation/primitives/layout.ts';
import { Field } from '../form/Field.tsx';
import { FormDialog } from '../form/FormDialog.tsx';

interface RejectDialogProps {
  subject: string;
  /** @default '驳回' */
  verb?: string;
  onReject(reason: string): Promise<unknown>;
  onClose(): void;
}

export const RejectDialog = ({ subject, verb = '驳回', onReject, onClose }: RejectDialogProps) => (
  <FormDialog
    title={`是否确认${verb}该申请?`}
    successMessage={`${verb}成功`}
    cancelMessage="已取消"
    closeQuestion={null}
    schema={verb === '驳回' ? rejectionSchema : reasonSchemaFor(verb)}
    initial={{ reason: '' }}
    onSubmit={({ reason }) => onReject(reason)}
    onClose={onClose}
  >
    <Muted>{subject}</Muted>
    <Field
      name="reason"
      label={`${verb}原因`}
      required
      input={TextArea}
      maxLength={MAX_REJECTION_LENGTH}
      placeholder="申请人会看到这段说明"
    />
  </FormDialog>
);
