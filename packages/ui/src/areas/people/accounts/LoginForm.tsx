import type { Captcha, Credentials, ParkInfo } from '@biopark/domain/internal';
import { credentialsSchema } from '@biopark/domain/internal/schemas';
import { useState } from 'react';
import { styled } from 'styled-components';
import { detailsOf } from '../../../foundation/feedback/failure.ts';
import { useFeedback } from '../../../foundation/feedback/feedback.ts';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { PasswordInput } from '../../../foundation/inputs/PasswordInput.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { plainButton } from '../../../foundation/theme/mixins.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';
import { CaptchaInput } from './CaptchaInput.tsx';
import { EntranceLinks, type EntranceLinksProps } from './EntranceLinks.tsx';

export interface LoginFormProps extends EntranceLinksProps {
  /** When what it throws has `details.captchaRequired`, the form shows a captcha. */
  onLogin(credentials: Credentials): Promise<unknown>;
  /** Draws a captcha, once the server asks for one. */
  loadCaptcha(): Promise<Captcha>;
  /** @default '' */
  defaultUsername?: string;
  /** Lists a demo park's accounts; a click fills one in. @default none */
  demo?: ParkInfo['demo'];
}

const DemoAccounts = styled.div`
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
  margin-top: 8px;
  padding-top: 16px;
  border-top: 1px solid ${token.border};
  color: ${token.textMuted};
  font-size: 12px;
  > span {
    width: 100%;
  }
  > button {
    ${plainButton}
    padding: 3px 10px;
    border-radius: 13px;
    background: ${token.surfaceHover};
    &:hover {
      background: ${token.accentSoft};
      color: ${token.accent};
    }
  }
`;

export function LoginForm({
  onLogin,
  loadCaptcha,
  defaultUsername = '',
  demo,
  links,
}: LoginFormProps) {
  const { attempt } = useFeedback();
  const [captcha, setCaptcha] = useState<Captcha>();
  const [remember, setRemember] = useState(false);

  const submission = useSubmission<Credentials>({
    schema: credentialsSchema,
    initial: { username: defaultUsername, password: '', captcha: '' },
    async onSubmit(credentials) {
      try {
        await onLogin({ ...credentials, remember, checkKey: captcha?.checkKey });
      } catch (error) {
        // Each picture allows one try.
        if (captcha || detailsOf(error).captchaRequired) await renewCaptcha();
        throw error;
      }
    },
  });

  async function renewCaptcha() {
    submission.form.setValue('captcha', '');
    await attempt(async () => setCaptcha(await loadCaptcha()));
  }

  return (
    <Form submission={submission}>
      <Field
        name="username"
        label="账号"
        autoComplete="username"
        autoCapitalize="none"
        placeholder="用户名或手机号"
      />
      <Field
        name="password"
        label="密码"
        input={PasswordInput}
        autoComplete="current-password"
        placeholder="请输入密码"
      />
      {captcha && (
        <Field
          name="captcha"
          label="图形验证码"
          input={CaptchaInput}
          captcha={captcha}
          onRenew={renewCaptcha}
        />
      )}
      <div>
        <Checkbox value={remember} onValueChange={setRemember}>
          记住我
        </Checkbox>
      </div>
      <Button variant="primary" type="submit" busy={submission.busy}>
        登录
      </Button>
      <EntranceLinks links={links} />
      {demo && (
        <DemoAccounts>
          <span>演示账号，点击填入（密码 {demo.password}）</span>
          {demo.accounts.map(({ username, roleName }) => (
            <button
              key={username}
              type="button"
              title={roleName}
              onClick={() =>
                submission.form.reset({ username, password: demo.password, captcha: '' })
              }
            >
              {username}
            </button>
          ))}
        </DemoAccounts>
      )}
    </Form>
  );
}
