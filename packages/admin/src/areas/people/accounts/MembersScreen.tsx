import { CompanyMembers } from '@biopark/ui';
import { Navigate } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useUser } from '../../../app/session/user.ts';
import { USER_FILTERS, useUserCallbacks } from './userListWiring.ts';

export function MembersScreen() {
  const user = useUser();
  const { companyUsers: users } = useApi();
  const inPark = useInPark();
  const callbacks = useUserCallbacks(users);
  const list = useList('members', users.list, USER_FILTERS);
  // The platform administrator has the permission, but no company.
  if (!user.companyInfo) return <Navigate to="/SuperAdminStage" replace />;
  const isSuperAdmin = user.roles.some(({ id }) => id === 'companySuperAdmin');
  return (
    <CompanyMembers
      {...list}
      {...(inPark ? callbacks : { loadRoles: users.roles })}
      currentUserId={user.id}
      foreseeLeaving={users.foreseeLeaving}
      onUnbind={users.unbind}
      onDelete={inPark ? users.delete : undefined}
      onTransfer={inPark && isSuperAdmin ? users.transfer : undefined}
    />
  );
}
