import type { UserAccountPage } from '@biopark/domain/internal';
import { CompanyUsers } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { USER_FILTERS, useUserCallbacks } from './userListWiring.ts';

const NO_COMPANY: UserAccountPage = { rows: [], total: 0, company: null };

export function CompanyUsersScreen() {
  const { companyUsers: users, userSheets } = useApi();
  const load: typeof users.list = async (query, options) =>
    query.companyId ? users.list(query, options) : NO_COMPANY;
  const list = useList('companyUsers', load, {
    companyId: '',
    ...USER_FILTERS,
  });
  return (
    <CompanyUsers
      {...list}
      {...useUserCallbacks(users)}
      page={list.loading && !list.page?.company ? undefined : list.page}
      loadCompanies={users.companies}
      onImport={userSheets.import}
      onDownloadTemplate={userSheets.template}
      foreseeLeaving={users.foreseeLeaving}
      onUnbind={users.unbind}
      onTransfer={users.transfer}
      onIssueCode={users.issueCode}
    />
  );
}
