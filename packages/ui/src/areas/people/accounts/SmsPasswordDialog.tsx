import type { CodeDelivery, PasswordChange, PasswordStatus } from '@biopark/domain/internal';
import { passwordFormSchema, type PasswordRule } from '@biopark/domain/internal/schemas';
import { forwardRef, useEffect, useState } from 'react';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { rootOf, type RootProps } from '../../../foundation/host/rootProps.ts';
import { PasswordInput } from '../../../foundation/inputs/PasswordInput.tsx';
import { TextInput } from '../../../foundation/inputs/TextInput.tsx';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { useStable } from '../../../foundation/state/useStable.ts';
import { useWording } from '../../../foundation/theme/wording.tsx';
import { Field } from '../../../patterns/form/Field.tsx';
import { FieldFrame } from '../../../patterns/form/FieldFrame.tsx';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';
import { CodeInput } from './CodeInput.tsx';
import { NewPasswordFields } from './NewPasswordFields.tsx';

export interface SmsPasswordDialogProps extends RootProps {
  /** `forced` has no way out but a new password or logging out. @default 'personal' */
  mode?: 'forced' | 'personal';
  /** Whose password it is, and what proves the change. */
  account: Omit<PasswordStatus, 'whetherPop'>;
  /** Called only once both passwords are valid and equal. */
  onSendCode(): Promise<CodeDelivery>;
  /** Changes the password. A failure keeps the input. */
  onSubmit(change: PasswordChange): Promise<unknown>;
  /** Called a second after success, and when a personal dialog is dismissed. */
  onClose(): void;
  /** Offers 退出登录 in a forced dialog. */
  onLogout?(): void;
  /** What a new password must be. Its `message` is the placeholder too. @default 6 to 20 characters, with letters and digits */
  passwordRule?: PasswordRule;
  /** How many digits a code has. @default 6 */
  codeLength?: number;
}

const CLOSE_AFTER_MS = 1000;

const ReadOnlyField = ({ label, value }: { label: string; value: string }) => (
  <FieldFrame label={label}>
    {(wiring) => <TextInput {...wiring} readOnly value={value} onValueChange={() => undefined} />}
  </FieldFrame>
);

/** Changes the user's own password, proved by a texted code. Open while it is rendered. */
export const SmsPasswordDialog = forwardRef<HTMLDivElement, SmsPasswordDialogProps>(
  function SmsPasswordDialog(
    {
      mode = 'personal',
      account,
      onSendCode,
      onSubmit,
      onClose,
      onLogout,
      passwordRule,
      codeLength = 6,
      ...root
    },
    ref,
  ) {
    const say = useWording();
    const { toast, confirm } = useFeedback();
    const { proof } = account;
    const forced = mode === 'forced';
    const [done, setDone] = useState(false);
    const submission = useSubmission({
      schema: passwordFormSchema(proof, passwordRule, {
        length: codeLength,
        message: say('请填写{length}位验证码', { length: codeLength }),
      }),
      initial: { password: '', confirmation: '', verificationCode: '', oldPassword: '' },
      async onSubmit({ password, verificationCode, oldPassword }) {
        if (done) return;
        await onSubmit(
          proof === 'oldPassword' ? { password, oldPassword } : { password, verificationCode },
        );
        toast('密码修改成功');
        setDone(true);
      },
    });

    const close = useStable(onClose);
    useEffect(() => {
      const timer = done ? setTimeout(close, CLOSE_AFTER_MS) : undefined;
      return () => clearTimeout(timer);
    }, [done, close]);

    const dismiss = async () => (done || (await confirm({ message: '确认关闭？' }))) && onClose();
    const sendCode = async () =>
      (await submission.form.trigger(['password', 'confirmation'])) ? onSendCode() : null;

    const footer = (
      <>
        {forced ? (
          onLogout && <Button onClick={() => onLogout()}>退出登录</Button>
        ) : (
          <Button onClick={dismiss}>取消</Button>
        )}
        <Button
          variant="primary"
          type="submit"
          form={submission.id}
          busy={submission.busy}
          disabled={done}
        >
          重置密码
        </Button>
      </>
    );

    return (
      <Dialog
        {...rootOf(root)}
        ref={ref}
        title="修改密码"
        size="small"
        footer={footer}
        onClose={forced ? undefined : dismiss}
      >
        <Form submission={submission}>
          {forced && <Alert tone="warning">为保障账号安全，请先修改密码再继续使用。</Alert>}
          {account.companyName && <ReadOnlyField label="企业名称" value={account.companyName} />}
          <ReadOnlyField label="用户名" value={account.username} />
          {proof === 'oldPassword' && (
            <Field
              name="oldPassword"
              label="当前密码"
              required
              input={PasswordInput}
              autoComplete="current-password"
            />
          )}
          <NewPasswordFields rule={passwordRule?.message} />
          {proof === 'sms' && (
            <Field
              name="verificationCode"
              label="短信验证码"
              required
              input={CodeInput}
              length={codeLength}
              onSend={sendCode}
              hint={say('填好两次新密码后，验证码可发送至 {phone}', {
                phone: account.maskedPhone ?? '',
              })}
            />
          )}
          {proof === 'issuedCode' && (
            <Field
              name="verificationCode"
              label="一次性验证码"
              required
              input={CodeInput}
              length={codeLength}
              hint="园区未开通短信服务，请向平台管理员索取"
            />
          )}
        </Form>
      </Dialog>
    );
  },
);
