import { LoanStatistics } from '@biopark/ui';
import { useReport } from '../lists/useReport.ts';
import { useProductChoices } from '../products/useProducts.ts';
import { useApi } from '../session/useApi.ts';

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
