import { ArrearsTable, ArrearsTabs, CollectionOverview } from '@biopark/ui';
import { useSearchParams } from 'react-router';
import { writeQuery } from '../../../app/lists/queryInUrl.ts';
import { useList } from '../../../app/lists/useList.ts';
import { useReport } from '../../../app/lists/useReport.ts';
import { useApi } from '../../../app/session/useApi.ts';

/** Both tabs share these, so a company stays chosen when the tab changes. */
const scope = { companyName: '', companyId: '', family: '' } as const;
const collectionNames = { ...scope, startM: '', endM: '' } as const;

function Companies() {
  const { arrears } = useApi();
  return (
    <ArrearsTable
      {...useList('arrears', arrears.list, { ...scope, band: '' })}
      onRemind={arrears.remind}
      onNote={arrears.note}
      onExport={arrears.export}
      loadStatement={arrears.statement}
      onExportStatement={arrears.exportStatement}
    />
  );
}

function Collection() {
  const { arrears } = useApi();
  return (
    <CollectionOverview
      {...useReport('collection', arrears.collection, collectionNames)}
      onExport={arrears.exportCollection}
    />
  );
}

export function ArrearsScreen() {
  const [search, setSearch] = useSearchParams();
  const view = search.get('view') === 'collection' ? 'collection' : 'companies';
  return (
    <ArrearsTabs
      value={view}
      onValueChange={(next) => setSearch(writeQuery(search, { view: 'companies' }, { view: next }))}
    >
      {view === 'collection' ? <Collection /> : <Companies />}
    </ArrearsTabs>
  );
}
