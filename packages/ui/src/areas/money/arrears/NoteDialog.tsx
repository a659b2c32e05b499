import {
  MAX_ARREARS_NOTE_LENGTH,
  type ArrearsNote,
  type CompanyArrears,
} from '@biopark/domain/internal';
import { arrearsNoteSchema } from '@biopark/domain/internal/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface NoteDialogProps {
  company: CompanyArrears;
  onSave(note: ArrearsNote): Promise<unknown>;
  onClose(): void;
}

export const NoteDialog = ({ company, onSave, onClose }: NoteDialogProps) => (
  <FormDialog
    title="欠费备注"
    successMessage="保存成功"
    schema={arrearsNoteSchema}
    initial={{ id: company.id, version: company.noteVersion, note: company.note ?? '' }}
    onSubmit={onSave}
    onClose={onClose}
  >
    <Muted>{company.companyName}</Muted>
    <Field
      name="note"
      label="跟进备注"
      input={TextArea}
      maxLength={MAX_ARREARS_NOTE_LENGTH}
      placeholder="仅园区工作人员可见"
    />
  </FormDialog>
);
