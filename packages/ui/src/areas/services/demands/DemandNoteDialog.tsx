import { MAX_DEMAND_NOTE_LENGTH, type DemandNote } from '@biopark/domain/internal';
import { demandNoteSchemas } from '@biopark/domain/internal/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

const wording = {
  accept: { verb: '受理', label: '受理说明', required: false },
  complete: { verb: '办结', label: '办理结果', required: true },
};

interface DemandNoteDialogProps {
  step: keyof typeof wording;
  id: string;
  subject: string;
  /** The names of the service steps that are still open. */
  unfinished: string[];
  onSubmit(note: DemandNote): Promise<unknown>;
  onClose(): void;
}

export function DemandNoteDialog({
  step,
  id,
  subject,
  unfinished,
  onSubmit,
  onClose,
}: DemandNoteDialogProps) {
  const { verb, label, required } = wording[step];
  return (
    <FormDialog<DemandNote>
      title={`${verb}需求`}
      successMessage={`${verb}成功`}
      closeQuestion={null}
      schema={demandNoteSchemas[step]}
      initial={{ id, note: '' }}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <Muted>{subject}</Muted>
      {unfinished.length > 0 && (
        <Alert tone="warning">{unfinished.join('、')}尚未完成，办结后将记为未执行</Alert>
      )}
      <Field
        name="note"
        label={label}
        required={required}
        input={TextArea}
        maxLength={MAX_DEMAND_NOTE_LENGTH}
        placeholder="企业会看到这段说明"
      />
    </FormDialog>
  );
}
