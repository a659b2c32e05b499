import { FinanceDemandQueue, OwnFinanceDemands } from '@biopark/ui';
import { useMatch, useNavigate, useSearchParams } from 'react-router';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useApplicant } from '../../../app/session/useApplicant.ts';
import { useInPark } from '../../../app/session/user.ts';
import { useApplyForLoan, useProducts } from '../products/useProducts.ts';

const filters = { state: '', purpose: '' } as const;

export function OwnFinanceDemandsScreen() {
  const { financeDemands } = useApi();
  const navigate = useNavigate();
  const [search] = useSearchParams();
  return (
    <OwnFinanceDemands
      {...useList('financeDemands/own', financeDemands.own, filters)}
      {...useApplicant()}
      products={useProducts().data ?? []}
      asking={useMatch('/immediatelyApply') !== null}
      onAskingChange={(asking) =>
        void navigate(asking ? '/immediatelyApply' : '/financingApplyHistory', { replace: true })
      }
      defaultProductId={search.get('productId') ?? undefined}
      loadDetail={financeDemands.ownDetail}
      onAdd={useInPark() ? financeDemands.add : undefined}
      onWithdraw={financeDemands.withdraw}
      onApply={useApplyForLoan()}
    />
  );
}

export function FinanceDemandQueueScreen() {
  const { financeDemands } = useApi();
  return (
    <FinanceDemandQueue
      {...useList('financeDemands', financeDemands.list, { ...filters, companyName: '' })}
      products={useProducts().data ?? []}
      loadDetail={financeDemands.detail}
      onRefer={financeDemands.refer}
      onFinish={financeDemands.finish}
      onExport={financeDemands.export}
    />
  );
}
