import {
  meetingOptionLabels,
  type MeetingOption,
  type MeetingOptionDraft,
  type MeetingOptionKind,
} from '@biopark/domain/internal';
import { meetingOptionSchemas } from '@biopark/domain/internal/schemas';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import type { RecordFormProps } from '../../../patterns/workflow/EditableList.tsx';

interface OptionFormDialogProps extends RecordFormProps<MeetingOption, MeetingOptionDraft> {
  kind: MeetingOptionKind;
}

export function OptionFormDialog({
  kind,
  record: option,
  onSubmit,
  onClose,
}: OptionFormDialogProps) {
  const label = meetingOptionLabels[kind];
  const { name = '', note = '', price = '', unit = '' } = option ?? {};
  return (
    <FormDialog
      title={`${option ? '编辑' : '新增'}${label}`}
      successMessage={option ? '修改成功' : '添加成功'}
      schema={meetingOptionSchemas[kind]}
      initial={{ name, note, ...(kind === 'service' && { price, unit }) }}
      onSubmit={onSubmit}
      onClose={onClose}
    >
      <Field name="name" label={`${label}名称`} required />
      {kind === 'service' && (
        <>
          <Field name="price" label="单价" required half format="decimal" suffix="元" />
          <Field name="unit" label="计价单位" required half placeholder="如 人、份、场" />
        </>
      )}
      <Field name="note" label={kind === 'place' ? '地址' : '说明'} required={kind === 'place'} />
    </FormDialog>
  );
}
