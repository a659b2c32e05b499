import {
  gateDirectionLabels,
  MAX_REJECTION_LENGTH,
  nextGateDirection,
  type GatePass,
  type NewGateVerification,
} from '@biopark/domain/internal';
import { gateRefusalSchema, gateVerificationFormSchema } from '@biopark/domain/internal/schemas';
import { useFormContext } from 'react-hook-form';
import { TextArea } from '../../../foundation/inputs/TextArea.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Inline, Muted } from '../../../foundation/primitives/layout.ts';
import type { UploadFile } from '../../../foundation/theme/environment.ts';
import { UploadSlot } from '../../../patterns/files/UploadSlot.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { PassGoods } from './PassCard.tsx';
import { passLabel } from './passParts.tsx';

interface VerifyDialogProps {
  pass: GatePass;
  fenceName: string;
  upload: UploadFile;
  onVerify(passage: NewGateVerification): Promise<unknown>;
  onClose(): void;
}

export function VerifyDialog({ pass, fenceName, upload, onVerify, onClose }: VerifyDialogProps) {
  const direction = nextGateDirection(pass);
  const way = gateDirectionLabels[direction];
  return (
    <FormDialog
      title={`核验${way} ${pass.plateNumber ?? pass.contacts}`}
      size="small"
      successMessage={`已核验${way}，请放行`}
      submitLabel={`确认${way}`}
      schema={gateVerificationFormSchema}
      initial={{ photos: [], fenceName }}
      onSubmit={({ photos, ...place }) =>
        onVerify({ ...place, id: pass.id, direction, fileIds: photos.map(({ id }) => id) })
      }
      onClose={onClose}
    >
      <PassGoods pass={pass} />
      <Field
        name="photos"
        label="现场照片"
        required
        input={UploadSlot}
        kind="image"
        camera
        maxFiles={4}
        upload={upload}
      />
      <Field name="fenceName" label="岗亭" required placeholder="如 东门" />
    </FormDialog>
  );
}

const USUAL_REASONS = ['物品与清单不符', '车牌与申请不符', '证件不全', '通行证无效'];

function UsualReasons() {
  const { setValue } = useFormContext<{ reason: string }>();
  return (
    <Inline role="group" aria-label="常见原因">
      {USUAL_REASONS.map((reason) => (
        <Button key={reason} onClick={() => setValue('reason', reason, { shouldValidate: true })}>
          {reason}
        </Button>
      ))}
    </Inline>
  );
}

interface RefuseDialogProps {
  pass: GatePass;
  onRefuse(refusal: { id: string; reason: string }): Promise<unknown>;
  onClose(): void;
}

export const RefuseDialog = ({ pass, onRefuse, onClose }: RefuseDialogProps) => (
  <FormDialog
    title="拒绝放行"
    size="small"
    successMessage="已记录，并通知企业"
    closeQuestion={null}
    schema={gateRefusalSchema}
    initial={{ id: pass.id, reason: '' }}
    onSubmit={onRefuse}
    onClose={onClose}
  >
    <Muted>{passLabel(pass)}</Muted>
    <UsualReasons />
    <Field
      name="reason"
      label="拒绝原因"
      required
      input={TextArea}
      maxLength={MAX_REJECTION_LENGTH}
    />
  </FormDialog>
);
