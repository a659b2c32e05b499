import type { CollectionFilters } from '@biopark/domain';
import { ArrearsTable, ArrearsTabs, CollectionOverview } from '@biopark/ui';
import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { readQuery, writeQuery } from '../lists/queryInUrl.ts';
import { useList } from '../lists/useList.ts';
import { useApi } from '../session/connection.ts';

/** Both tabs share these, so a company stays chosen when the tab changes. */
const scope = { companyName: '', companyId: '', family: '' } as const;
const collectionNames = { ...scope, startM: '', endM: '' };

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
  const [search, setSearch] = useSearchParams();
  const filters: CollectionFilters = readQuery(search, collectionNames);
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['collection', filters],
    queryFn: ({ signal }) => arrears.collection(filters, { signal }),
    placeholderData: keepPreviousData,
  });
  return (
    <CollectionOverview
      report={data}
      loading={isFetching}
      error={isFetching ? undefined : error}
      onReload={() => void refetch()}
      filters={filters}
      onFilter={(changes) =>
        setSearch(writeQuery(search, collectionNames, { ...filters, ...changes }))
      }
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
