import { MAX_GRADING_NOTE_LENGTH, type GradedApplicationDetail } from '@biopark/domain/internal';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Field } from '../../../patterns/form/Field.tsx';

/** What the dialog of any step takes. */
export interface StepDialogProps<Input> {
  application: GradedApplicationDetail;
  subject: string;
  onSubmit(input: Input): Promise<unknown>;
  onClose(): void;
}

export const NoteField = (props: { label: string; required?: boolean; placeholder?: string }) => (
  <Field name="note" input={TextArea} maxLength={MAX_GRADING_NOTE_LENGTH} {...props} />
);
