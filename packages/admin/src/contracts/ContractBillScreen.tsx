import { ContractBillTable } from '@biopark/ui';
import { useList } from '../lists/useList.ts';
import { useApi } from '../session/useApi.ts';
import { contractQuery } from './contractQuery.ts';

export function ContractBillScreen() {
  const { contracts, contractBills, payeeAccounts, bills } = useApi();
  const list = useList('contractBills', contractBills.list, { ...contractQuery, pageSize: 20 });
  return (
    <ContractBillTable
      {...list}
      loadBills={contractBills.bills}
      onPush={contractBills.push}
      onDownloadNotice={contracts.noticePdf}
      onDownloadNotices={contractBills.noticeZip}
      payees={{ loadPayees: payeeAccounts.all, onAssign: payeeAccounts.assign }}
      onDelete={contractBills.delete}
      onRestore={bills.rent.restore}
      onImport={bills.rent.import}
      onExport={contractBills.export}
      onDownloadTemplate={bills.rent.template}
    />
  );
}
