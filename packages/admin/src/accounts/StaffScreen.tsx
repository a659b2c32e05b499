import { StaffAccounts } from '@biopark/ui';
import { useList } from '../lists/useList.ts';
import { useApi } from '../session/connection.ts';
import { useUser } from '../session/user.ts';
import { useUserRefresh } from './useUserRefresh.ts';

export function StaffScreen() {
  const { staff, contentRights, passwordPolicy, companyUsers } = useApi();
  const refreshing = useUserRefresh();
  const list = useList('staff', staff.list, {
    roleId: '',
    phone: '',
    realname: '',
    passwordState: '',
  });
  return (
    <StaffAccounts
      {...list}
      currentUserId={useUser().id}
      loadRoles={staff.roles}
      onAdd={staff.add}
      onEditRoles={refreshing(staff.editRoles)}
      onResetPassword={staff.resetPassword}
      onSetActive={staff.setActive}
      onIssueCode={companyUsers.issueCode}
      contentRights={contentRights}
      passwordPolicy={passwordPolicy}
    />
  );
}
