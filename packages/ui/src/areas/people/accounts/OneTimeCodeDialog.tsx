import type { OneTimeCode } from '@biopark/domain/internal';
import { oneTimeCodeRequestSchema } from '@biopark/domain/internal/schemas';
import { useState } from 'react';
import { styled } from 'styled-components';
import { Dialog } from '../../../foundation/overlays/Dialog.tsx';
import { Button } from '../../../foundation/primitives/Button.tsx';
import { Muted, Stack } from '../../../foundation/primitives/layout.ts';
import { token } from '../../../foundation/theme/tokens.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { Form } from '../../../patterns/form/Form.tsx';
import { useSubmission } from '../../../patterns/form/useSubmission.ts';

export interface OneTimeCodeDialogProps {
  onIssue(request: { username: string }): Promise<OneTimeCode>;
  onClose(): void;
}

const Digits = styled.output`
  padding: 12px;
  border-radius: ${token.radius};
  background: ${token.accentSoft};
  color: ${token.accent};
  font-size: 28px;
  font-weight: 600;
  letter-spacing: 0.25em;
  text-align: center;
  user-select: all;
`;

const adviceOn = ({ realname }: OneTimeCode, account: string) =>
  realname
    ? `${realname}可在“忘记密码”页面或修改密码时填写`
    : `${account} 尚未注册，可在“注册账号”页面填写`;

export function OneTimeCodeDialog({ onIssue, onClose }: OneTimeCodeDialogProps) {
  const [issued, setIssued] = useState<OneTimeCode & { advice: string }>();
  const submission = useSubmission({
    schema: oneTimeCodeRequestSchema,
    initial: { username: '' },
    async onSubmit(request) {
      const code = await onIssue(request);
      setIssued({ ...code, advice: adviceOn(code, request.username) });
    },
  });

  const footer = (
    <>
      <Button onClick={onClose}>{issued ? '完成' : '取消'}</Button>
      {!issued && (
        <Button variant="primary" type="submit" form={submission.id} busy={submission.busy}>
          生成
        </Button>
      )}
    </>
  );
  return (
    <Dialog title="一次性验证码" size="small" footer={footer} onClose={onClose}>
      {issued ? (
        <Stack>
          <Digits>{issued.code}</Digits>
          <span>
            {issued.advice}。{issued.validMinutes} 分钟内有效，只能使用一次，关闭后不再显示。
          </span>
        </Stack>
      ) : (
        <Form submission={submission}>
          <Muted>
            用户收不到短信时，可凭它修改密码或注册。请先核实本人身份，再当面或电话告知。
          </Muted>
          <Field name="username" label="手机号或用户名" required autoComplete="off" />
        </Form>
      )}
    </Dialog>
  );
}
