import {
  byProviderSlot,
  PROVIDER_SLOTS,
  providerSlotLabels,
  type ProviderDetail,
  type ProviderSubmission,
} from '@biopark/domain/internal';
import { providerFormSchema } from '@biopark/domain/internal/schemas';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { OfferFields, offerValuesOf } from './OfferFields.tsx';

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
      ...(previous
        ? offerValuesOf(previous)
        : {
            companyName: contact?.companyName ?? '',
            businessContactTel: contact?.tel ?? '',
            industry: '',
            typeIds: [],
            detail: '',
          }),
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
    <OfferFields upload={upload} />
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
