'use client';

import { SmsPasswordDialog, type SmsPasswordDialogProps } from '@biopark/ui';
import { Button } from 'antd';
import { useState } from 'react';
import { CODE_LENGTH, PASSWORD_RULE } from '../park';
import { checkPasswordChange, sendCode } from './actions';

const account: SmsPasswordDialogProps['account'] = {
  username: 'qinghe',
  companyName: '青禾精密有限公司',
  maskedPhone: '138****0426',
  proof: 'sms',
};

export function Password() {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>修改密码</Button>
      {open && (
        <SmsPasswordDialog
          account={account}
          passwordRule={PASSWORD_RULE}
          codeLength={CODE_LENGTH}
          onSendCode={() => sendCode()}
          onSubmit={async ({ password, verificationCode }) => {
            const problem = await checkPasswordChange(password, verificationCode);
            if (problem) throw new Error(problem);
          }}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
