import { CompanyRegister } from '@biopark/ui';
import { useList } from '../lists/useList.ts';
import { useApi } from '../session/connection.ts';
import { useCompanyLink } from './useCompanyLink.ts';
import { useCompanyManagement } from './useCompanyManagement.ts';

export function RegisterScreen() {
  const { companies } = useApi();
  const management = useCompanyManagement();
  return (
    <CompanyRegister
      {...useList('companyRegister', companies.register, { name: '', state: '' })}
      linkToCompany={useCompanyLink('companyManage')}
      management={management}
      onExport={management && companies.export}
    />
  );
}
