import type { PhoneCredentials } from '@biopark/domain/internal';
import { phoneCredentialsSchema } from '@biopark/domain/internal/schemas';
import { useState } from 'react';
import { Checkbox } from '../../../foundation/inputs/Checkbox.tsx';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';
import { EntranceLinks, type EntranceLinksProps } from './EntranceLinks.tsx';
import { OwnPhoneField, PhoneCodeField, type PhoneCodeProps } from './PhoneCodeField.tsx';

export interface PhoneLoginFormProps
  extends EntranceLinksProps, Pick<PhoneCodeProps, 'loadCaptcha'> {
  /** Texts a code. Without it the form only says to use a password. */
  onSendCode?: PhoneCodeProps['onSendCode'];
  /** What it throws is shown in the form. */
  onLogin(credentials: PhoneCredentials): Promise<unknown>;
}

/** Signs in with a texted code. */
export function PhoneLoginForm({ onSendCode, loadCaptcha, onLogin, links }: PhoneLoginFormProps) {
  const [remember, setRemember] = useState(false);
  const submission = useSubmission({
    schema: phoneCredentialsSchema,
    initial: { phone: '', verificationCode: '' },
    onSubmit: (credentials) => onLogin({ ...credentials, remember }),
  });
  return (
    <Form submission={submission}>
      {onSendCode ? (
        <>
          <OwnPhoneField />
          <PhoneCodeField onSendCode={onSendCode} loadCaptcha={loadCaptcha} />
          <div>
            <Checkbox value={remember} onValueChange={setRemember}>
              记住我
            </Checkbox>
          </div>
          <Button variant="primary" type="submit" busy={submission.busy}>
            登录
          </Button>
        </>
      ) : (
        <Alert tone="warning">园区未开通短信服务，请使用密码登录</Alert>
      )}
      <EntranceLinks links={links} />
    </Form>
  );
}
