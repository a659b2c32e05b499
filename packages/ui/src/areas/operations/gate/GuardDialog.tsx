import type { Guard, GuardEdit, NewGuard } from '@biopark/domain/internal';
import {
  guardEditSchema,
  guardPasswordSchema,
  newGuardSchema,
} from '@biopark/domain/internal/schemas';
import { PasswordInput } from '../../../foundation/inputs/PasswordInput.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';

export interface GuardCallbacks {
  /** Creates an account that signs in with its phone number. */
  onAdd(guard: NewGuard): Promise<unknown>;
  /** Changes name and phone. */
  onEdit(guard: GuardEdit): Promise<unknown>;
  /** Sets a new first password. */
  onResetPassword(reset: { id: string; password: string }): Promise<unknown>;
}

type GuardForm = { kind: 'add' } | { kind: 'edit' | 'password'; guard: Guard };

interface GuardDialogProps {
  form: GuardForm;
  callbacks: GuardCallbacks;
  onClose(): void;
}

const person = (
  <>
    <Field name="name" label="姓名" required />
    <Field name="phone" label="手机号" required format="mobile" hint="用于登录" />
  </>
);

const password = (
  <Field
    name="password"
    label="密码"
    required
    input={PasswordInput}
    autoComplete="new-password"
    hint="6-20位，包含字母和数字。本人登录后须另设密码"
  />
);

export function GuardDialog({ form, callbacks, onClose }: GuardDialogProps) {
  const common = { size: 'small', onClose } as const;
  if (form.kind === 'add')
    return (
      <FormDialog
        {...common}
        title="添加核验人员"
        successMessage="添加成功"
        schema={newGuardSchema}
        initial={{ name: '', phone: '', password: '' }}
        onSubmit={(guard) => callbacks.onAdd(guard)}
      >
        {person}
        {password}
      </FormDialog>
    );

  const { id, name, phone, version } = form.guard;
  return form.kind === 'edit' ? (
    <FormDialog
      {...common}
      title="编辑核验人员"
      successMessage="修改成功"
      schema={guardEditSchema}
      initial={{ id, name, phone: phone ?? '', version }}
      onSubmit={(guard) => callbacks.onEdit(guard)}
    >
      {person}
    </FormDialog>
  ) : (
    <FormDialog
      {...common}
      title="重置密码"
      successMessage="重置成功"
      schema={guardPasswordSchema}
      initial={{ id, password: '' }}
      onSubmit={(reset) => callbacks.onResetPassword(reset)}
    >
      <Muted>{name}将立即退出登录，请把新密码告诉本人。</Muted>
      {password}
    </FormDialog>
  );
}
