import { isMobile, type CodeDelivery } from '@biopark/domain';
import { useFormContext } from 'react-hook-form';
import { Field } from '../form/Field.tsx';
import { TextInput } from '../inputs/TextInput.tsx';
import { CodeInput } from './CodeInput.tsx';

export interface PhoneCodeProps {
  /** Texts a code. Without it the form asks for a code from the platform administrator. */
  onSendCode?(mobile: string): Promise<CodeDelivery>;
}

/** A form's `phone`. */
export const OwnPhoneField = () => (
  <Field
    name="phone"
    label="手机号"
    required
    input={TextInput}
    format="mobile"
    autoComplete="tel"
    placeholder="请输入手机号"
  />
);

/** A form's `verificationCode`, which is texted to the number in another field. */
export function PhoneCodeField({
  phoneName = 'phone',
  onSendCode,
}: PhoneCodeProps & { phoneName?: string }) {
  const form = useFormContext<Record<string, string>>();

  async function send() {
    const mobile = form.getValues(phoneName);
    if (!onSendCode || !isMobile(mobile)) {
      form.setError(phoneName, { message: '请填写正确的手机号码' });
      return null;
    }
    form.clearErrors(phoneName);
    return onSendCode(mobile);
  }

  return (
    <Field
      name="verificationCode"
      label={onSendCode ? '短信验证码' : '一次性验证码'}
      required
      input={CodeInput}
      onSend={onSendCode && send}
      hint={onSendCode ? undefined : '园区未开通短信服务，请向平台管理员索取'}
    />
  );
}
