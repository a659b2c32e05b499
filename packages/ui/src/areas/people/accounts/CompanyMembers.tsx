import { MAX_MEMBER_ROLES, type UserAccount, type UserRef } from '@biopark/domain/internal';
import type { Actions } from '../../../patterns/workflow/action.ts';
import { confirmedStep } from './confirmedStep.tsx';
import { InviteAllButton } from './inviting.tsx';
import { membershipSteps, SUPER_ADMIN_LOCK, type MembershipProps } from './membershipActions.ts';
import { userColumns } from './userColumns.tsx';
import { UsersByRole } from './UsersByRole.tsx';
import type { UserListProps } from './userTypes.ts';
import { useUserList } from './useUserList.tsx';

export interface CompanyMembersProps extends UserListProps, MembershipProps {
  /** Offers 删除, which also ends the user's login. */
  onDelete?(user: UserRef): Promise<unknown>;
}

const TOO_MANY_ROLES = `角色超过${MAX_MEMBER_ROLES}个，请联系平台管理员调整`;

/** A company's own view of its users. The super administrator's row is locked. */
export function CompanyMembers({ onDelete, currentUserId, ...props }: CompanyMembersProps) {
  const users = useUserList(props, { mostRoles: MAX_MEMBER_ROLES, replacesPhone: false });
  const { invite, editRoles, rename, resetPassword } = users;
  const { unbind, transfer } = membershipSteps(props);
  const remove = confirmedStep(onDelete, {
    label: '删除',
    message: '此操作将永久删除该用户, 是否继续?',
    effect: '将无法再登录，经办过的记录保留。',
    danger: true,
    cancelMessage: '已取消删除',
    done: '删除成功',
    foresee: props.foreseeLeaving,
  });
  const locked = (user: UserAccount) =>
    user.isSuperAdmin ? SUPER_ADMIN_LOCK : user.id === currentUserId && '不能操作自己的账号';
  const steps: Actions<UserAccount> = [
    invite && {
      ...invite,
      locked: (user) =>
        (user.isSuperAdmin || user.roles.length > MAX_MEMBER_ROLES) && '请联系平台管理员邀请',
    },
    editRoles && {
      ...editRoles,
      label: '编辑',
      locked: (user) => locked(user) || (user.roles.length > MAX_MEMBER_ROLES && TOO_MANY_ROLES),
    },
    rename && {
      ...rename,
      locked: (user) =>
        user.isSuperAdmin && user.id !== currentUserId && '只能由本人或平台管理员修改',
    },
    resetPassword && { ...resetPassword, locked },
    transfer && { ...transfer, locked: (user) => user.isSuperAdmin && '已是企业超级管理员' },
    unbind && { ...unbind, locked },
    remove && { ...remove, locked },
  ];
  return (
    <UsersByRole
      users={users}
      label="本企业用户"
      columns={userColumns}
      steps={steps}
      toolbar={<InviteAllButton source={props.invitations} />}
    />
  );
}
