import { ReceiptTable } from '@biopark/ui';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

export function ReceiptScreen() {
  const api = useApi();
  const list = useList('receipts', api.receipts.list, {
    companyName: '',
    companyId: '',
    keyword: '',
    state: '',
    startM: '',
    endM: '',
  });
  return (
    <ReceiptTable
      {...list}
      onRecord={api.receipts.record}
      onReverse={api.receipts.reverse}
      onDownload={api.receipts.pdf}
      onExport={api.receipts.export}
      loadOwing={api.bills.owing}
      searchCompanies={companySearch(api)}
    />
  );
}
