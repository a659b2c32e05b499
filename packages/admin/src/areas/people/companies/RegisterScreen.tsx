import { CompanyRegister } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useShortList } from '../../../app/lists/useShortList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useCompanyLink } from './useCompanyLink.ts';
import { useCompanyManagement } from './useCompanyManagement.ts';

export function RegisterScreen({ outside = false }: { outside?: boolean }) {
  const { companies, companySheets, companySources } = useApi();
  const management = useCompanyManagement();
  const list = useList(outside ? 'outsideCompanies' : 'companyRegister', companies.register, {
    name: '',
    state: outside ? 'outside' : '',
    sourceId: '',
  });
  return (
    <CompanyRegister
      {...list}
      outside={outside}
      sources={useShortList('companySources', companySources.list).rows}
      linkToCompany={useCompanyLink(outside ? 'outsideParkCompany' : 'companyManage')}
      management={management}
      onExport={management && companies.export}
      onImport={management && !outside ? companySheets.import : undefined}
      onDownloadTemplate={companySheets.template}
    />
  );
}
