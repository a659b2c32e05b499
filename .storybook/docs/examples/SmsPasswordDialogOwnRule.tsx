import { Button, SmsPasswordDialog } from '@biopark/ui';
import { useState } from 'react';

const account = {
  companyName: '青禾生物',
  username: 'qinghe',
  maskedPhone: '138****0011',
  proof: 'sms',
} as const;
const passwordRule = {
  test: (password: string) => password.length >= 12,
  message: '密码至少 12 位',
};

// Your own requests go here. What they throw is shown in the dialog.
const sendCode = async () => ({ resendSeconds: 60 });
const changePassword = async () => undefined;

export function LongPasswords() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>按本园区规则修改</Button>
      {open && (
        <SmsPasswordDialog
          account={account}
          passwordRule={passwordRule}
          codeLength={4}
          onSendCode={sendCode}
          onSubmit={changePassword}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
