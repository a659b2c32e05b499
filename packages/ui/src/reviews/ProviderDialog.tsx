import {
  byProviderSlot,
  PROVIDER_SLOTS,
  PROVIDER_TYPES,
  providerSlotLabels,
  type ProviderDetail,
  type ProviderSubmission,
} from '@biopark/domain';
import { providerFormSchema } from '@biopark/domain/schemas';
import { UploadSlot } from '../files/UploadSlot.tsx';
import type { UploadFile } from '../files/useUploads.ts';
import { Field } from '../form/Field.tsx';
import { FormDialog } from '../form/FormDialog.tsx';
import { CheckboxRows } from '../inputs/CheckboxRows.tsx';
import { TextInput } from '../inputs/TextInput.tsx';
import { Alert } from '../primitives/Alert.tsx';
import { RichTextInput } from '../richText/RichTextInput.tsx';

interface ProviderDialogProps {
  /** The rejected version to correct. */
  previous: ProviderDetail | undefined;
  contact: { companyName: string; tel: string } | undefined;
  upload: UploadFile;
  onSubmit(submission: ProviderSubmission): Promise<unknown>;
  onClose(): void;
}

export const ProviderDialog = ({
  previous,
  contact,
  upload,
  onSubmit,
  onClose,
}: ProviderDialogProps) => (
  <FormDialog
    title="服务商申请"
    size="large"
    submitLabel="提交"
    successMessage="提交成功"
    schema={providerFormSchema}
    initial={{
      companyName: previous?.companyName ?? contact?.companyName ?? '',
      businessContactTel: previous?.businessContactTel ?? contact?.tel ?? '',
      industry: previous?.industry ?? '',
      typeIds: previous?.types.flatMap(({ children }) => children.map(({ id }) => id)) ?? [],
      detail: previous?.detail ?? '',
      files: byProviderSlot((slot) => previous?.files[slot] ?? []),
    }}
    onSubmit={({ files, ...fields }) =>
      onSubmit({
        ...fields,
        previousId: previous?.id,
        files: byProviderSlot((slot) => files[slot].map(({ id }) => id)),
      })
    }
    onClose={onClose}
  >
    {previous && <Alert tone="warning">驳回原因：{previous.auditOpinion}</Alert>}
    <Field name="companyName" label="企业名称" required input={TextInput} />
    <Field
      name="industry"
      label="所属行业"
      required
      half
      input={TextInput}
      placeholder="如 检验检测"
    />
    <Field
      name="businessContactTel"
      label="联系电话"
      required
      half
      input={TextInput}
      inputMode="tel"
    />
    <Field name="typeIds" label="服务类型" required input={CheckboxRows} groups={PROVIDER_TYPES} />
    <Field name="detail" label="服务介绍" required input={RichTextInput} />
    {PROVIDER_SLOTS.map((slot) => (
      <Field
        key={slot}
        name={`files.${slot}`}
        label={providerSlotLabels[slot]}
        required={slot !== 'other'}
        half={slot !== 'other'}
        input={UploadSlot}
        upload={upload}
      />
    ))}
  </FormDialog>
);
