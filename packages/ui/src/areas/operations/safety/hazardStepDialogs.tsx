import {
  MAX_HAZARD_TEXT_LENGTH,
  type HazardProof,
  type ListedHazard,
} from '@biopark/domain/internal';
import { hazardProofFormSchema } from '@biopark/domain/internal/schemas';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface StepDialogProps<Step> {
  hazard: ListedHazard;
  onSubmit(step: Step): Promise<unknown>;
  onClose(): void;
}

export const ProofDialog = ({
  hazard: { id, version, dangerDesc, advice, returnReason },
  upload,
  onSubmit,
  onClose,
}: StepDialogProps<HazardProof> & { upload: UploadFile }) => (
  <FormDialog
    title="提交整改证明"
    successMessage="已提交，等待园区复查"
    submitLabel="提交"
    schema={hazardProofFormSchema}
    initial={{ id, version, note: '', files: [] }}
    onSubmit={({ files, ...proof }) =>
      onSubmit({ ...proof, fileIds: files.map((file) => file.id) })
    }
    onClose={onClose}
  >
    <Muted>{dangerDesc}</Muted>
    {returnReason && <Alert tone="warning">上次被退回：{returnReason}</Alert>}
    <Field
      name="note"
      label="整改说明"
      required
      hint={advice && `整改建议：${advice}`}
      input={TextArea}
      maxLength={MAX_HAZARD_TEXT_LENGTH}
    />
    <Field name="files" label="整改后的照片或证明" required input={UploadSlot} upload={upload} />
  </FormDialog>
);
