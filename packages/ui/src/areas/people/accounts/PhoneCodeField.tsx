import {
  isMobile,
  type Captcha,
  type CaptchaAnswer,
  type CodeDelivery,
} from '@biopark/domain/internal';
import { useState } from 'react';
import { useFormContext } from 'react-hook-form';
import { detailsOf, messageOf } from '../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FieldFrame } from '../../../patterns/form/FieldFrame.tsx';
import { CaptchaInput } from './CaptchaInput.tsx';
import { CodeInput } from './CodeInput.tsx';

export interface PhoneCodeProps {
  /** Texts a code. Without it the form asks for a code from the platform administrator. */
  onSendCode?(mobile: string, answer?: CaptchaAnswer): Promise<CodeDelivery>;
  /** Draws a captcha when what `onSendCode` throws has `details.captchaRequired`. @default none is shown */
  loadCaptcha?(): Promise<Captcha>;
}

/** A form's `phone`. */
export const OwnPhoneField = () => (
  <Field
    name="phone"
    label="手机号"
    required
    format="mobile"
    autoComplete="tel"
    placeholder="请输入手机号"
  />
);

/** A form's `verificationCode`, which is texted to the number in another field. */
export function PhoneCodeField({
  phoneName = 'phone',
  onSendCode,
  loadCaptcha,
}: PhoneCodeProps & { phoneName?: string }) {
  const form = useFormContext<Record<string, string>>();
  const { attempt } = useFeedback();
  // The captcha belongs to the sending, so it is no value of the form.
  const [challenge, setChallenge] = useState<Captcha & { problem?: string }>();
  const [typed, setTyped] = useState('');

  async function renew(problem?: string) {
    setTyped('');
    const drawn = await loadCaptcha?.();
    setChallenge(drawn && { ...drawn, problem });
  }

  async function send() {
    const mobile = form.getValues(phoneName);
    if (!onSendCode || !isMobile(mobile)) {
      form.setError(phoneName, { message: '请填写正确的手机号码' });
      return null;
    }
    form.clearErrors(phoneName);
    try {
      const delivery = await (challenge
        ? onSendCode(mobile, { captcha: typed, checkKey: challenge.checkKey })
        : onSendCode(mobile));
      setChallenge(undefined);
      return delivery;
    } catch (error) {
      const asked = detailsOf(error).captchaRequired;
      // Each picture allows one try.
      if (asked || challenge) await renew(asked && challenge ? messageOf(error) : undefined);
      if (asked && loadCaptcha) return null;
      throw error;
    }
  }

  return (
    <>
      {challenge && (
        <FieldFrame
          label="图形验证码"
          required
          remark="短信尚未发送：请填写图中数字，再点“发送验证码”"
          error={challenge.problem}
        >
          {(wiring) => (
            <CaptchaInput
              {...wiring}
              value={typed}
              onValueChange={setTyped}
              captcha={challenge}
              onRenew={() => void attempt(renew)}
            />
          )}
        </FieldFrame>
      )}
      <Field
        name="verificationCode"
        label={onSendCode ? '短信验证码' : '一次性验证码'}
        required
        input={CodeInput}
        onSend={onSendCode && send}
        hint={onSendCode ? undefined : '园区未开通短信服务，请向平台管理员索取'}
      />
    </>
  );
}
