import {
  suggestionLimits,
  suggestionWording,
  type NewSuggestion,
  type SuggestionChannel,
} from '@biopark/domain/internal';
import { newSuggestionSchema } from '@biopark/domain/internal/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { submitted } from './submitted.ts';

interface NewSuggestionDialogProps {
  channel: SuggestionChannel;
  onAdd(suggestion: NewSuggestion): Promise<unknown>;
  onClose(): void;
}

export function NewSuggestionDialog({ channel, onAdd, onClose }: NewSuggestionDialogProps) {
  const { name } = suggestionWording[channel];
  return (
    <FormDialog
      title={`新增${name}`}
      successMessage="提交成功"
      closeQuestion={`确认撤回${name}？`}
      schema={newSuggestionSchema}
      initial={{ theme: '', suggestion: '', remark: '' }}
      onSubmit={(suggestion) => submitted(onAdd(suggestion))}
      onClose={onClose}
    >
      <Field
        name="theme"
        label="主题"
        required
        placeholder={`不超过${suggestionLimits.theme}个字`}
      />
      <Field
        name="suggestion"
        label="反馈内容"
        required
        input={TextArea}
        maxLength={suggestionLimits.suggestion}
        hint="只有您和园区工作人员能看到"
      />
      <Field name="remark" label="备注" input={TextArea} maxLength={suggestionLimits.remark} />
    </FormDialog>
  );
}
