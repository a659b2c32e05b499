import { articleLabelSchema } from '@biopark/domain/internal/schemas';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface LabelDialogProps {
  name: string | undefined;
  onSubmit(label: { name: string }): Promise<unknown>;
  onClose(): void;
}

export const LabelDialog = ({ name, ...callbacks }: LabelDialogProps) => (
  <FormDialog
    title={name ? '重命名标签' : '新建标签'}
    size="small"
    successMessage="已保存"
    closeQuestion={null}
    schema={articleLabelSchema}
    initial={{ name: name ?? '' }}
    {...callbacks}
  >
    <Field name="name" label="标签名称" required />
  </FormDialog>
);
