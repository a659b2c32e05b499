import { CompanyMembers } from '@biopark/ui';
import { Navigate } from 'react-router';
import { useList } from '../lists/useList.ts';
import { useApi } from '../session/useApi.ts';
import { useUser } from '../session/user.ts';
import { useUserRefresh } from './useUserRefresh.ts';
import { USER_FILTERS, userCallbacks } from './userListWiring.ts';

export function MembersScreen() {
  const user = useUser();
  const { companyUsers: users } = useApi();
  const refreshing = useUserRefresh();
  const list = useList('members', users.list, USER_FILTERS);
  // The platform administrator has the permission, but no company.
  if (!user.companyInfo) return <Navigate to="/SuperAdminStage" replace />;
  const isSuperAdmin = user.roles.some(({ id }) => id === 'companySuperAdmin');
  return (
    <CompanyMembers
      {...list}
      {...userCallbacks(users)}
      currentUserId={user.id}
      onUnbind={users.unbind}
      onDelete={users.delete}
      onTransfer={isSuperAdmin ? refreshing(users.transfer) : undefined}
    />
  );
}
