import { CompanyAccountTable, CompanyAccountView } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { writeQuery } from '../../../app/lists/queryInUrl.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

function Accounts({ onOpen }: { onOpen(companyId: string): void }) {
  const { companyAccounts } = useApi();
  const list = useList('companyAccounts', companyAccounts.list, { companyName: '', having: '' });
  return <CompanyAccountTable {...list} onOpen={onOpen} onExport={companyAccounts.export} />;
}

function Account({ companyId, onBack }: { companyId: string; onBack(): void }) {
  const { companyAccounts, bills, receipts, arrears } = useApi();
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['companyAccount', companyId],
    queryFn: ({ signal }) => companyAccounts.detail(companyId, { signal }),
  });
  return (
    <CompanyAccountView
      account={data}
      error={isFetching ? undefined : error}
      onReload={() => void refetch()}
      onBack={onBack}
      loadOwing={bills.owing}
      loadBill={bills.detail}
      onRecord={receipts.record}
      onReverse={receipts.reverse}
      onAdjust={bills.adjust}
      onReverseAdjustment={bills.reverseAdjustment}
      onApplyCredit={companyAccounts.applyCredit}
      onSurplusToCredit={companyAccounts.surplusToCredit}
      loadStatement={arrears.statement}
      onExportStatement={arrears.exportStatement}
    />
  );
}

/** The list's query stays in the address while an account is open, so the way back keeps it. */
export function CompanyAccountScreen() {
  const [search, setSearch] = useSearchParams();
  const companyId = search.get('companyId');
  const open = (id: string) => setSearch(writeQuery(search, { companyId: '' }, { companyId: id }));
  return companyId ? (
    <Account key={companyId} companyId={companyId} onBack={() => open('')} />
  ) : (
    <Accounts onOpen={open} />
  );
}
