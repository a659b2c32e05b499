import { MAX_REJECTION_LENGTH, type ListedProvider } from '@biopark/domain';
import { providerSuspensionSchema } from '@biopark/domain/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface SuspendDialogProps {
  provider: ListedProvider;
  onSuspend(suspension: { id: string; reason: string }): Promise<unknown>;
  onClose(): void;
}

export const SuspendDialog = ({ provider, onSuspend, onClose }: SuspendDialogProps) => (
  <FormDialog
    title="停用服务商"
    successMessage="停用成功"
    closeQuestion={null}
    schema={providerSuspensionSchema}
    initial={{ id: provider.id, reason: '' }}
    onSubmit={onSuspend}
    onClose={onClose}
  >
    <Muted>停用后，园区企业在名录中将看不到{provider.companyName}</Muted>
    <Field
      name="reason"
      label="停用原因"
      required
      input={TextArea}
      maxLength={MAX_REJECTION_LENGTH}
      placeholder="服务商会看到这段说明"
    />
  </FormDialog>
);
