import { CHEMICAL_CATEGORIES, type Chemical, type ChemicalFields } from '@biopark/domain/internal';
import { chemicalSchema } from '@biopark/domain/internal/schemas';
import { optionsOf, Select } from '../../../foundation/inputs/Select.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { textsOf } from '../../../patterns/form/textsOf.ts';
import type { RecordFormProps } from '../../../patterns/workflow/EditableList.tsx';

export const ChemicalDialog = ({
  record,
  onSubmit,
  onClose,
}: RecordFormProps<Chemical, ChemicalFields>) => (
  <FormDialog
    title={record ? '编辑危化品' : '添加危化品'}
    successMessage={record ? '修改成功' : '添加成功'}
    schema={chemicalSchema}
    initial={textsOf(record, 'name', 'specification', 'category', 'casNumber')}
    onSubmit={onSubmit}
    onClose={onClose}
  >
    <Field name="name" label="名称" required half />
    <Field name="specification" label="规格" required half placeholder="如 分析纯 500mL/瓶" />
    <Field
      name="category"
      label="管制类别"
      required
      half
      input={Select}
      options={optionsOf(CHEMICAL_CATEGORIES)}
      emptyLabel="请选择"
    />
    <Field name="casNumber" label="CAS号" half placeholder="如 7664-93-9" />
  </FormDialog>
);
