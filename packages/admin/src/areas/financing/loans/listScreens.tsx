import type { LoanPower } from '@biopark/domain/internal';
import { FailureView, LoanList, Skeleton, StateView } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useNavigate } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import { useOpenedInUrl } from '../../../app/lists/useOpenedInUrl.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useInPark, useMay } from '../../../app/session/user.ts';

/** What every list of loans is given. Each row's `actions` decide which of these show. */
function useLoans(id: string, source: 'list' | 'checkList') {
  const { loans, files } = useApi();
  return {
    ...useList(id, loans[source], { qryCheckState: '', keyword: '', companyId: '' }),
    ...useOpenedInUrl(),
    loadDetail: source === 'list' ? loans.detail : loans.checkDetail,
    upload: files.upload,
    onExport: loans.export,
    onFirstCheck: loans.firstCheck,
    onSecondCheck: loans.secondCheck,
    onAmendOffer: loans.amendOffer,
    onAddAfterLoanFiles: loans.addAfterLoanFiles,
  };
}

function WithPower({ children }: { children(power: LoanPower): ReactNode }) {
  const { loans } = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['loanPower'],
    queryFn: ({ signal }) => loans.power({ signal }),
    meta: { keptOnWrite: true },
  });
  if (!data) return error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton />;
  if (data.qryCheckListPower === 5 && !data.bankName)
    return (
      <StateView state="forbidden" description="当前账号尚未关联银行，请联系园区金融服务人员" />
    );
  return children(data);
}

export function LoansScreen() {
  const { loans } = useApi();
  const navigate = useNavigate();
  const list = useLoans('loans', 'list');
  const inPark = useInPark();
  const mayApply = useMay('loans.apply') && inPark;
  return (
    <WithPower>
      {({ qryCheckListPower }) => (
        <LoanList
          {...list}
          powerLevel={qryCheckListPower}
          onAdd={mayApply ? () => void navigate('/loanApply') : undefined}
          onEdit={(id) => void navigate(`/loanApply?id=${id}`)}
          onDiscard={loans.discard}
          onWithdraw={loans.withdraw}
          onCopy={loans.copy}
          loadColleagues={loans.colleagues}
          onTransfer={loans.transfer}
          onSupplement={loans.supplement}
          onAccept={loans.accept}
        />
      )}
    </WithPower>
  );
}

export function CheckScreen() {
  const list = useLoans('loanChecks', 'checkList');
  return (
    <WithPower>
      {({ qryCheckListPower, bankName }) => (
        <LoanList
          {...list}
          powerLevel={qryCheckListPower}
          label={bankName ?? undefined}
          stateFilter
        />
      )}
    </WithPower>
  );
}

export const HistoryScreen = () => (
  <LoanList {...useLoans('loanOrders', 'list')} powerLevel={2} label="贷款订单" stateFilter />
);
