import { StaffAccounts } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useUser } from '../../../app/session/user.ts';
import { USER_FILTERS, useUserCallbacks } from './userListWiring.ts';

export function StaffScreen() {
  const { staff, contentRights, passwordPolicy, companyUsers } = useApi();
  const list = useList('staff', staff.list, USER_FILTERS);
  return (
    <StaffAccounts
      {...list}
      {...useUserCallbacks(staff)}
      currentUserId={useUser().id}
      onSetActive={staff.setActive}
      onIssueCode={companyUsers.issueCode}
      contentRights={contentRights}
      passwordPolicy={passwordPolicy}
    />
  );
}
