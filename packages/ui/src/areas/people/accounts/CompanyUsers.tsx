import type { UserAccount } from '@biopark/domain';
import { useCallback } from 'react';
import { ListView } from '../../../patterns/list/ListView.tsx';
import { CompanyPanel, type LoadCompanies } from './CompanyPanel.tsx';
import {
  SUPER_ADMIN_LOCK,
  useMembershipActions,
  type MembershipProps,
} from './membershipActions.ts';
import { OneTimeCodeButton, type OneTimeCodeProps } from './OneTimeCodeButton.tsx';
import { SideBySide } from './sidePanel.ts';
import { UserAction } from './UserAction.tsx';
import { userColumns, userFilters } from './userColumns.tsx';
import type { UserListProps } from './userTypes.ts';
import { useUserList } from './useUserList.tsx';

export interface CompanyUsersProps
  extends Omit<UserListProps, 'currentUserId'>, MembershipProps, OneTimeCodeProps {
  /** Asked for ten companies at a time. The first is chosen while the query has no `companyId`. */
  loadCompanies: LoadCompanies;
}

/** The platform's view of every company's users. */
export function CompanyUsers({ loadCompanies, onIssueCode, ...props }: CompanyUsersProps) {
  const { list, roles, editRoles, rename, resetPassword, addButton, dialogs } = useUserList(props, {
    replacesPhone: true,
  });
  const { unbind, transfer } = useMembershipActions(props);
  const company = list.page?.company;
  const movedOutOn = list.page?.movedOutOn;

  const actions = useCallback(
    (user: UserAccount) => {
      const locked = user.isSuperAdmin && SUPER_ADMIN_LOCK;
      return (
        <>
          <UserAction user={user} run={editRoles} locked={locked}>
            编辑角色
          </UserAction>
          <UserAction user={user} run={rename}>
            改名
          </UserAction>
          <UserAction user={user} run={user.isSuperAdmin ? resetPassword : transfer}>
            {user.isSuperAdmin ? '修改密码' : '设为超管'}
          </UserAction>
          <UserAction user={user} run={unbind} locked={!movedOutOn && locked} danger>
            解绑
          </UserAction>
        </>
      );
    },
    [movedOutOn, editRoles, rename, resetPassword, transfer, unbind],
  );

  const roleOptions = roles.map(({ id, roleName }) => ({ value: id, label: roleName }));
  return (
    <SideBySide>
      <CompanyPanel
        load={loadCompanies}
        value={list.query.companyId}
        onValueChange={(companyId) => list.filter({ companyId })}
        onDefault={(companyId) =>
          props.query
            ? props.onQueryChange?.({ ...props.query, companyId }, 'corrected')
            : list.filter({ companyId })
        }
      />
      <div>
        <ListView
          list={list}
          label={
            movedOutOn ? `${company?.name}（${movedOutOn} 迁出）` : (company?.name ?? '企业用户')
          }
          columns={userColumns}
          filters={[
            { kind: 'select', name: 'roleId', label: '角色', options: roleOptions },
            ...userFilters,
          ]}
          actions={actions}
          toolbar={
            <>
              <OneTimeCodeButton onIssueCode={onIssueCode} />
              {company && addButton}
            </>
          }
        />
      </div>
      {dialogs}
    </SideBySide>
  );
}
