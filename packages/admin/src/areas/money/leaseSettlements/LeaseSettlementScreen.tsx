import { LeaseSettlementTable, LeaseSettlementTabs, UnsettledLeaseTable } from '@biopark/ui';
import { useSearchParams } from 'react-router';
import { writeQuery } from '../../../app/lists/queryInUrl.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useApi } from '../../../app/session/useApi.ts';

/** Both tabs share these, so a lease that was just settled is found in the other. */
const names = { companyName: '', companyId: '', contractNo: '' } as const;

function Waiting() {
  const { leaseSettlements } = useApi();
  const list = useList('unsettledLeases', leaseSettlements.waiting, names);
  return <UnsettledLeaseTable {...list} settling={leaseSettlements} />;
}

function Settled() {
  const { list, pdf, undo } = useApi().leaseSettlements;
  return (
    <LeaseSettlementTable
      {...useList('leaseSettlements', list, names)}
      onDownload={pdf}
      onUndo={undo}
    />
  );
}

/** The tabs have other columns and other pages. */
const fresh = { view: 'waiting', pageNum: 1, sortBy: '', sortOrder: '' };

export function LeaseSettlementScreen() {
  const [search, setSearch] = useSearchParams();
  const view = search.get('view') === 'settled' ? 'settled' : 'waiting';
  return (
    <LeaseSettlementTabs
      value={view}
      onValueChange={(next) => setSearch(writeQuery(search, fresh, { ...fresh, view: next }))}
    >
      {view === 'settled' ? <Settled /> : <Waiting />}
    </LeaseSettlementTabs>
  );
}
