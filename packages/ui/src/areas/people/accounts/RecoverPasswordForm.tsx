import type { PasswordRecovery } from '@biopark/domain/internal';
import { passwordRecoveryFormSchema } from '@biopark/domain/internal/schemas';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';
import { EntranceLinks, type EntranceLinksProps } from './EntranceLinks.tsx';
import { NewPasswordFields } from './NewPasswordFields.tsx';
import { PhoneCodeField, type PhoneCodeProps } from './PhoneCodeField.tsx';

export interface RecoverPasswordFormProps extends PhoneCodeProps, EntranceLinksProps {
  /** What it throws is shown in the form. */
  onRecover(recovery: PasswordRecovery): Promise<unknown>;
}

/** Sets a new password for a user who cannot sign in. */
export function RecoverPasswordForm({
  onSendCode,
  loadCaptcha,
  onRecover,
  links,
}: RecoverPasswordFormProps) {
  const { toast } = useFeedback();
  const submission = useSubmission({
    schema: passwordRecoveryFormSchema,
    initial: { username: '', verificationCode: '', password: '', confirmation: '' },
    async onSubmit({ confirmation: _confirmation, ...recovery }) {
      await onRecover(recovery);
      toast('密码修改成功');
    },
  });
  return (
    <Form submission={submission}>
      <Field
        name="username"
        label="手机号或用户名"
        required
        autoComplete="username"
        autoCapitalize="none"
        hint={onSendCode && '手机已无法使用的，可向平台管理员索取一次性验证码'}
      />
      <PhoneCodeField phoneName="username" onSendCode={onSendCode} loadCaptcha={loadCaptcha} />
      <NewPasswordFields />
      <Button variant="primary" type="submit" busy={submission.busy}>
        重置密码
      </Button>
      <EntranceLinks links={links} />
    </Form>
  );
}
