import type { ParkProfile, ParkProfileEdit } from '@biopark/domain/internal';
import { parkProfileSchema } from '@biopark/domain/internal/schemas';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { AccentInput } from './AccentInput.tsx';

interface ProfileDialogProps {
  profile: ParkProfile;
  onSave(edit: ParkProfileEdit): Promise<unknown>;
  onClose(): void;
}

export const ProfileDialog = ({ profile, onSave, onClose }: ProfileDialogProps) => (
  <FormDialog
    title="园区资料"
    schema={parkProfileSchema}
    initial={{
      name: profile.named ? profile.name : '',
      accent: profile.accent ?? '',
      address: profile.address ?? '',
      contactName: profile.contactName ?? '',
      phone: profile.phone ?? '',
      email: profile.email ?? '',
    }}
    successMessage="园区资料已保存"
    onSubmit={(values) => onSave({ ...values, version: profile.version })}
    onClose={onClose}
  >
    <Field name="name" label="园区名称" required />
    <Field
      name="accent"
      label="主题色"
      input={AccentInput}
      hint="过浅或过深的颜色会自动调整明暗，保证文字清晰"
    />
    <Field name="address" label="地址" />
    <Field name="contactName" label="联系人" hint="可填部门，如招商中心" half />
    <Field name="phone" label="联系电话" type="tel" half />
    <Field name="email" label="邮箱" inputMode="email" />
  </FormDialog>
);
