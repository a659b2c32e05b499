import type {
  AddedUserAccount,
  Company,
  NewUserAccount,
  UserAccount,
  UserPasswordReset,
  UserRolesEdit,
} from '@biopark/domain/internal';
import {
  newUserFormSchema,
  ownNameSchema,
  userPasswordResetSchema,
  userRolesFormSchema,
} from '@biopark/domain/internal/schemas';
import { useRef, useState } from 'react';
import { Alert } from '../../../foundation/primitives/Alert.tsx';
import { Muted } from '../../../foundation/primitives/layout.ts';
import { Field } from '../../../patterns/form/Field.tsx';
import { FormDialog } from '../../../patterns/form/FormDialog.tsx';
import { LazyInviteDialog } from './inviting.tsx';
import { NewPasswordField, NewPasswordFields } from './NewPasswordFields.tsx';
import { RolesField, type RoleChoice } from './RolesField.tsx';
import { describeUser } from './userColumns.tsx';
import type { InvitationSource } from './userTypes.ts';

interface AddUserDialogProps extends RoleChoice {
  company: Company | null;
  invitations?: InvitationSource;
  onAdd(user: NewUserAccount): Promise<AddedUserAccount>;
  onClose(): void;
}

const INVITED = '该手机号已注册，已向其发出邀请；对方接受后加入，原密码不变';

function noticeOf({ invited, pending }: AddedUserAccount): string {
  if (invited) return INVITED;
  return pending?.texted ? '新增成功，邀请短信即将发出' : '新增成功';
}

export function AddUserDialog({
  company,
  invitations,
  onAdd,
  onClose,
  ...choice
}: AddUserDialogProps) {
  const notice = useRef('');
  const [needsLink, setNeedsLink] = useState<{ id: string; label: string }>();
  /** The form closes itself after a success, which must not close what follows it. */
  const goesOn = useRef(false);
  if (invitations && needsLink)
    return <LazyInviteDialog source={invitations} user={needsLink} onClose={onClose} />;

  return (
    <FormDialog
      title="新增用户"
      schema={newUserFormSchema(choice.most, invitations !== undefined)}
      initial={{ realname: '', phone: '', password: '', roleIds: company ? ['member'] : [] }}
      onSubmit={async (user) => {
        const added = await onAdd({ ...user, companyId: company?.id });
        notice.current = noticeOf(added);
        if (!invitations || !added.pending || added.pending.texted) return;
        goesOn.current = true;
        setNeedsLink({ id: added.pending.userId, label: `${user.realname}（${user.phone}）` });
      }}
      successMessage={() => notice.current}
      onClose={() => goesOn.current || onClose()}
    >
      {company && <Muted>{company.name}</Muted>}
      <Field
        name="realname"
        label="用户名称"
        required
        half
        autoComplete="off"
        placeholder="请输入用户名称"
      />
      <Field
        name="phone"
        label="手机号"
        required
        half
        format="mobile"
        autoComplete="off"
        placeholder="也是登录账号"
      />
      <NewPasswordField
        label="初始密码"
        required={!invitations}
        hint={
          invitations
            ? '建议留空，由本人凭邀请自己设置；填写的须告知本人，首次登录时修改'
            : '请告知本人，首次登录时须修改'
        }
      />
      <RolesField {...choice} />
    </FormDialog>
  );
}

interface RolesDialogProps extends RoleChoice {
  user: UserAccount;
  onSave(edit: UserRolesEdit): Promise<unknown>;
  onClose(): void;
}

export const RolesDialog = ({ user, onSave, onClose, ...choice }: RolesDialogProps) => (
  <FormDialog
    title="编辑角色"
    schema={userRolesFormSchema(choice.most)}
    initial={{ roleIds: user.roles.map(({ id }) => id) }}
    onSubmit={({ roleIds }) => onSave({ userId: user.id, version: user.version, roleIds })}
    successMessage="编辑成功"
    onClose={onClose}
  >
    <Muted>{describeUser(user)}</Muted>
    <RolesField {...choice} />
  </FormDialog>
);

interface RenameDialogProps {
  user: UserAccount;
  onSave(name: { realname: string }): Promise<unknown>;
  onClose(): void;
}

export const RenameDialog = ({ user, onSave, onClose }: RenameDialogProps) => (
  <FormDialog
    title="修改用户名称"
    size="small"
    schema={ownNameSchema}
    initial={{ realname: user.userName }}
    onSubmit={onSave}
    successMessage="修改成功"
    onClose={onClose}
  >
    <Muted>{describeUser(user)}</Muted>
    <Field
      name="realname"
      label="用户名称"
      required
      autoComplete="off"
      hint="登录账号不变；操作日志保留当时的名称"
    />
  </FormDialog>
);

interface ResetPasswordDialogProps {
  user: UserAccount;
  replacesPhone: boolean;
  onReset(reset: UserPasswordReset): Promise<unknown>;
  onClose(): void;
}

export const ResetPasswordDialog = ({
  user,
  replacesPhone,
  onReset,
  onClose,
}: ResetPasswordDialogProps) => (
  <FormDialog
    title="修改密码"
    size="small"
    schema={userPasswordResetSchema}
    initial={{ id: user.id, password: '', confPwd: '', phone: '' }}
    onSubmit={onReset}
    successMessage="密码修改成功"
    onClose={onClose}
  >
    <Alert>{describeUser(user)}将立即退出登录，并须在下次登录时再次修改密码。</Alert>
    <NewPasswordFields again="confPwd" />
    {replacesPhone && (
      <Field
        name="phone"
        label="新手机号"
        hint="原手机号已无法使用时才填写，请先核实本人身份"
        format="mobile"
        autoComplete="off"
      />
    )}
  </FormDialog>
);
