import { MAX_REJECTION_LENGTH } from '@biopark/domain';
import { rejectionSchema } from '@biopark/domain/schemas';
import { Field } from '../form/Field.tsx';
import { FormDialog } from '../form/FormDialog.tsx';
import { TextArea } from '../inputs/TextArea.tsx';
import { Muted } from '../primitives/layout.ts';

interface RejectDialogProps {
  subject: string;
  onReject(reason: string): Promise<unknown>;
  onClose(): void;
}

export const RejectDialog = ({ subject, onReject, onClose }: RejectDialogProps) => (
  <FormDialog
    title="是否确认驳回该申请?"
    successMessage="驳回成功"
    cancelMessage="已取消"
    closeQuestion={null}
    schema={rejectionSchema}
    initial={{ reason: '' }}
    onSubmit={({ reason }) => onReject(reason)}
    onClose={onClose}
  >
    <Muted>{subject}</Muted>
    <Field
      name="reason"
      label="驳回原因"
      required
      input={TextArea}
      maxLength={MAX_REJECTION_LENGTH}
      placeholder="申请人会看到这段说明"
    />
  </FormDialog>
);
