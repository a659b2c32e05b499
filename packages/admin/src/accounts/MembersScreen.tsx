import { CompanyMembers } from '@biopark/ui';
import { Navigate } from 'react-router';
import { useList } from '../lists/useList.ts';
import { useApi } from '../session/connection.ts';
import { useUser } from '../session/user.ts';
import { useUserRefresh } from './useUserRefresh.ts';

export function MembersScreen() {
  const user = useUser();
  const { companyUsers: users } = useApi();
  const refreshing = useUserRefresh();
  const list = useList('members', users.list, {
    roleId: '',
    phone: '',
    realname: '',
    passwordState: '',
  });
  // The platform administrator has the permission, but no company.
  if (!user.companyInfo) return <Navigate to="/SuperAdminStage" replace />;
  const isSuperAdmin = user.roles.some(({ id }) => id === 'companySuperAdmin');
  return (
    <CompanyMembers
      {...list}
      currentUserId={user.id}
      loadRoles={users.roles}
      onAdd={users.add}
      onEditRoles={users.editRoles}
      onResetPassword={users.resetPassword}
      onUnbind={users.unbind}
      onDelete={users.delete}
      onTransfer={isSuperAdmin ? refreshing(users.transfer) : undefined}
    />
  );
}
