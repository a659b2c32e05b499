import { ContractBillTable } from '@biopark/ui';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { contractQuery } from './contractQuery.ts';
import { useNotices } from './useNotices.ts';

export function ContractBillScreen() {
  const { contracts, contractBills, payeeAccounts, bills } = useApi();
  const notices = useNotices({ contracts });
  const list = useList('contractBills', contractBills.list, { ...contractQuery, pageSize: 20 });
  return (
    <ContractBillTable
      {...list}
      loadBills={contractBills.bills}
      onPush={contractBills.push}
      onDownloadNotice={notices.single}
      onDownloadNotices={(choice) => notices.zip(contractBills, choice)}
      payees={{ loadPayees: payeeAccounts.all, onAssign: payeeAccounts.assign }}
      onDelete={contractBills.delete}
      onRestore={bills.rent.restore}
      onImport={bills.rent.import}
      onExport={contractBills.export}
      onDownloadTemplate={bills.rent.template}
    />
  );
}
