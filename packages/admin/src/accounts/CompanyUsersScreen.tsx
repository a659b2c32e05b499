import type { UserAccountPage } from '@biopark/domain';
import { CompanyUsers } from '@biopark/ui';
import { useList } from '../lists/useList.ts';
import { useApi } from '../session/connection.ts';

const NO_COMPANY: UserAccountPage = { rows: [], total: 0, company: null };

export function CompanyUsersScreen() {
  const { companyUsers: users } = useApi();
  const load: typeof users.list = async (query, options) =>
    query.companyId ? users.list(query, options) : NO_COMPANY;
  const list = useList('companyUsers', load, {
    companyId: '',
    roleId: '',
    phone: '',
    realname: '',
    passwordState: '',
  });
  return (
    <CompanyUsers
      {...list}
      loadCompanies={users.companies}
      loadRoles={users.roles}
      onAdd={users.add}
      onEditRoles={users.editRoles}
      onResetPassword={users.resetPassword}
      onUnbind={users.unbind}
      onTransfer={users.transfer}
      onIssueCode={users.issueCode}
    />
  );
}
