import { Button, SmsPasswordDialog } from '@biopark/ui';
import { useState } from 'react';

const account = {
  companyName: '青禾生物',
  username: 'qinghe',
  maskedPhone: '138****0011',
  proof: 'sms',
} as const;

// Your own requests go here. What they throw is shown in the dialog.
const sendCode = async () => ({ resendSeconds: 60 });
const changePassword = async () => undefined;

export function ChangePassword() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>修改密码</Button>
      {open && (
        <SmsPasswordDialog
          account={account}
          onSendCode={sendCode}
          onSubmit={changePassword}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
