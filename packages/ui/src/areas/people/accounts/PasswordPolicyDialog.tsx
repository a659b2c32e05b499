import type { PasswordPolicy } from '@biopark/domain/internal';
import { passwordPolicySchema } from '@biopark/domain/internal/schemas';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

interface PasswordPolicyDialogProps {
  policy: PasswordPolicy;
  onSave(policy: PasswordPolicy): Promise<unknown>;
  onClose(): void;
}

export const PasswordPolicyDialog = ({ policy, onSave, onClose }: PasswordPolicyDialogProps) => (
  <FormDialog
    title="密码有效期"
    size="small"
    schema={passwordPolicySchema}
    initial={{ maxDays: String(policy.maxDays) }}
    onSubmit={onSave}
    successMessage="修改成功"
    onClose={onClose}
  >
    <Field
      name="maxDays"
      label="有效天数"
      required
      hint="适用于园区人员和所有企业用户，到期后登录时须修改密码。0 表示永不过期"
      format="digits"
      suffix="天"
    />
  </FormDialog>
);
