import { SUGGESTION_CATEGORIES, type Suggestion } from '@biopark/domain/internal';
import { suggestionCategoryFormSchema } from '@biopark/domain/internal/schemas';
import { RadioGroup } from '../../../foundation/inputs/RadioGroup.tsx';
import { optionsOf } from '../../../foundation/inputs/Select.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface CategoryDialogProps {
  suggestion: Suggestion;
  onSave(change: { id: string; category: string }): Promise<unknown>;
  onClose(): void;
}

export const CategoryDialog = ({ suggestion, onSave, onClose }: CategoryDialogProps) => (
  <FormDialog
    title="设置分类"
    size="small"
    successMessage="修改成功"
    closeQuestion={null}
    schema={suggestionCategoryFormSchema}
    initial={{ category: suggestion.category ?? '' }}
    onSubmit={({ category }) => onSave({ id: suggestion.id, category })}
    onClose={onClose}
  >
    <Muted>{suggestion.theme}</Muted>
    <Field
      name="category"
      label="分类"
      required
      input={RadioGroup}
      options={optionsOf(SUGGESTION_CATEGORIES)}
    />
  </FormDialog>
);
