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
  const list = useList('contracts', contracts.list, { ...contractQuery, attention: '' });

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
        onRenew: contracts.add,
        onEdit: contracts.edit,
        searchCompanies: companySearch(api),
        loadPayees: api.payeeAccounts.all,
        loadRooms: contracts.rooms,
        upload: api.files.upload,
      }}
      changing={{
        preview: contracts.previewChange,
        loadEffects: contracts.changeEffects,
        onSubmit: contracts.change,
        onDecide: contracts.decideChange,
        onWithdraw: contracts.withdrawChange,
        onUndo: contracts.undoChange,
      }}
      onTerminate={contracts.terminate}
      previewTermination={contracts.previewTermination}
      onCorrectTermination={contracts.correctTermination}
      onWithdrawTermination={contracts.withdrawTermination}
      settling={api.leaseSettlements}
      onRaiseBills={contracts.raiseBills}
      onDelete={contracts.delete}
      onImport={contracts.import}
      onExport={contracts.export}
      onDownloadTemplate={contracts.template}
      onOpenBills={({ contractNo }) => openBills(contractNo)}
    />
  );
}
