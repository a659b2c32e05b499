import { MonthEnd } from '@biopark/ui';
import { useReport } from '../../../app/lists/useReport.ts';
import { useDestination } from '../../../app/routing/useDestination.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function ClosingScreen() {
  const { closing } = useApi();
  return (
    <MonthEnd
      {...useReport('closing', closing.report, { month: '' })}
      onCloseMonth={closing.close}
      onReopen={closing.reopen}
      onExport={closing.export}
      linkTo={useDestination()}
    />
  );
}
