import { LoanStatistics } from '@biopark/ui';
import { useReport } from '../../../app/lists/useReport.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { useProductChoices } from '../products/useProducts.ts';

const filters = { startM: '', endM: '', bankId: '', productId: '' } as const;

export function StatisticsScreen() {
  const { loanStatistics } = useApi();
  const { banks, products } = useProductChoices();
  return (
    <LoanStatistics
      {...useReport('loans', loanStatistics.report, filters)}
      banks={banks}
      products={products}
      onExport={loanStatistics.export}
    />
  );
}
