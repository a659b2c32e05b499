import { entryNamesIn } from '@biopark/domain/internal';
import { entryNameFormSchema, entryNamesFormSchema } from '@biopark/domain/internal/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface AddEntriesDialogProps {
  noun: string;
  /** The name of the entry that they go under. */
  parent?: string;
  example?: string;
  onSave(names: string[]): Promise<unknown>;
  onClose(): void;
}

export const AddEntriesDialog = ({
  noun,
  parent,
  example,
  onSave,
  onClose,
}: AddEntriesDialogProps) => (
  <FormDialog
    title={parent ? `新增${noun}：${parent}` : `新增${noun}`}
    successMessage="新增成功"
    schema={entryNamesFormSchema}
    initial={{ names: '' }}
    onSubmit={({ names }) => onSave(entryNamesIn(names))}
    onClose={onClose}
  >
    <Field
      name="names"
      label="名称"
      required
      input={TextArea}
      placeholder={example && `如 ${example}`}
      hint="可一次填写或粘贴多个，每行一个"
    />
  </FormDialog>
);

interface RenameEntryDialogProps {
  noun: string;
  name: string;
  onSave(name: string): Promise<unknown>;
  onClose(): void;
}

export const RenameEntryDialog = ({ noun, name, onSave, onClose }: RenameEntryDialogProps) => (
  <FormDialog
    title={`修改${noun}名称`}
    successMessage="修改成功"
    schema={entryNameFormSchema}
    initial={{ name }}
    onSubmit={(fields) => onSave(fields.name)}
    onClose={onClose}
  >
    <Field name="name" label="名称" required hint="已有的记录也会显示新名称" />
  </FormDialog>
);
