import type { UserAccount, UserRef } from '@biopark/domain/internal';
import { onDemand } from '../../../foundation/state/onDemand.tsx';
import type { Column } from '../../../patterns/list/listTypes.ts';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { confirmedStep } from './confirmedStep.tsx';
import type { ContentRightsSource } from './ContentRightsDrawer.tsx';
import { InviteAllButton } from './inviting.tsx';
import { OneTimeCodeButton, type OneTimeCodeProps } from './OneTimeCodeButton.tsx';
import { PasswordPolicyButton, type PasswordPolicySource } from './PasswordPolicyButton.tsx';
import { userColumns } from './userColumns.tsx';
import { UsersByRole } from './UsersByRole.tsx';
import type { UserListProps } from './userTypes.ts';
import { useUserList } from './useUserList.tsx';

const ContentRightsDrawer = onDemand(
  async () => (await import('./ContentRightsDrawer.tsx')).ContentRightsDrawer,
);

export interface StaffAccountsProps extends UserListProps, OneTimeCodeProps {
  /** Offers 停用 and 启用. */
  onSetActive?(change: UserRef & { active: boolean }): Promise<unknown>;
  /** Offers 内容维护, the drawer of site columns that a user may maintain. @default not offered */
  contentRights?: ContentRightsSource;
  /** Offers 密码有效期. @default not offered */
  passwordPolicy?: PasswordPolicySource;
}

const columns: Column<UserAccount>[] = [
  ...userColumns.slice(0, 1),
  {
    id: 'login',
    sortBy: 'loginName',
    header: '登录账号',
    cell: (user) => user.loginName,
  },
  ...userColumns.slice(1),
];

/** The park's own staff: their roles, their content rights, and whether they may sign in. */
export function StaffAccounts({
  onSetActive,
  onIssueCode,
  contentRights,
  passwordPolicy,
  currentUserId,
  ...props
}: StaffAccountsProps) {
  const users = useUserList(props, { replacesPhone: true });
  const { editRoles, rename, resetPassword } = users;
  const setActive = (active: boolean) =>
    onSetActive && ((user: UserRef) => onSetActive({ ...user, active }));
  const disable = confirmedStep(setActive(false), {
    label: '停用',
    message: '确定停用该账号吗？',
    effect: '将立即退出登录，重新启用前无法登录。',
    danger: true,
    done: '已停用',
  });
  const enable = confirmedStep(setActive(true), {
    label: '启用',
    message: '确定启用该账号吗？',
    effect: '将可以用原密码登录。',
    done: '已启用',
  });
  const steps: Actions<UserAccount> = [
    users.invite,
    editRoles,
    rename,
    contentRights && {
      label: '内容维护',
      dialog: (user, { onClose }) => (
        <ContentRightsDrawer user={user} source={contentRights} onClose={onClose} />
      ),
    },
    resetPassword && {
      ...resetPassword,
      locked: ({ id }) => id === currentUserId && '请在“我的账号”中修改',
    },
    disable && {
      ...disable,
      when: (user) => user.active,
      locked: ({ id }) => id === currentUserId && '不能停用自己的账号',
    },
    enable && { ...enable, when: (user) => !user.active },
  ];
  return (
    <UsersByRole
      users={users}
      label="园区人员"
      columns={columns}
      steps={steps}
      toolbar={
        <>
          {passwordPolicy && <PasswordPolicyButton source={passwordPolicy} />}
          <OneTimeCodeButton onIssueCode={onIssueCode} />
          <InviteAllButton source={props.invitations} />
        </>
      }
    />
  );
}
