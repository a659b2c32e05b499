import { ContractTable } from '@biopark/ui';
import { useNavigate } from 'react-router';
import { companySearch } from '../../../app/lists/companySearch.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';
import { contractQuery } from './contractQuery.ts';

export function ContractScreen() {
  const api = useApi();
  const { contracts } = api;
  const navigate = useNavigate();
  const list = useList('contracts', contracts.list, contractQuery);

  function openBills(contractNo: string) {
    const search = new URLSearchParams({ contractNo, lastHref: 'contractManage' });
    // 返回 hands the company back, so this list is again that company's.
    if (list.query?.companyId) search.set('companyId', list.query.companyId);
    void navigate(`/bill/rent?${search}`);
  }

  return (
    <ContractTable
      {...list}
      loadDetail={contracts.detail}
      onDecide={contracts.decide}
      editing={{
        onAdd: contracts.add,
        onEdit: contracts.edit,
        searchCompanies: companySearch(api),
        loadPayees: api.payeeAccounts.all,
        loadRooms: contracts.rooms,
        upload: api.files.upload,
      }}
      onTerminate={contracts.terminate}
      previewTermination={contracts.previewTermination}
      onCorrectTermination={contracts.correctTermination}
      onWithdrawTermination={contracts.withdrawTermination}
      onRaiseBills={contracts.raiseBills}
      onDelete={contracts.delete}
      onImport={contracts.import}
      onExport={contracts.export}
      onDownloadTemplate={contracts.template}
      onOpenBills={({ contractNo }) => openBills(contractNo)}
    />
  );
}
