import { MonthlyBilling, ReadingSheetButtons } from '@biopark/ui';
import { useReport } from '../../../app/lists/useReport.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function MonthlyBillingScreen() {
  const { monthlyBilling, meters, paymentNotices } = useApi();
  return (
    <MonthlyBilling
      {...useReport('monthlyBilling', monthlyBilling.preview, { month: '' })}
      loadLines={monthlyBilling.lines}
      onIssue={monthlyBilling.issue}
      onWithdraw={monthlyBilling.withdraw}
      onDownloadNotices={paymentNotices.zip}
      renderReadingTools={(month) => (
        <ReadingSheetButtons
          month={month}
          onDownloadSheet={meters.sheet}
          onImportSheet={meters.import}
        />
      )}
      linkTo={useDestination()}
    />
  );
}
