import { BankLineTable } from '@biopark/ui';
import { useNavigate } from 'react-router';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function BankLineScreen() {
  const api = useApi();
  const { bankLines } = api;
  const navigate = useNavigate();
  return (
    <BankLineTable
      {...useList('bankLines', bankLines.list, {
        state: 'waiting',
        keyword: '',
        startM: '',
        endM: '',
      })}
      searchCompanies={companySearch(api)}
      loadPlan={bankLines.plan}
      onClaim={bankLines.claim}
      onClaimAll={bankLines.claimAll}
      onLink={bankLines.link}
      onIgnore={bankLines.ignore}
      onRelease={bankLines.release}
      onImport={bankLines.import}
      onExport={bankLines.export}
      onOpenAccounts={() => void navigate('/payerAccounts')}
    />
  );
}
