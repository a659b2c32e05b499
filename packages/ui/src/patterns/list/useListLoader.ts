import type { Page } from '@biopark/domain/internal';
import { useState } from 'react';
import { useLoad } from '../../foundation/state/useLoad.ts';
import type { ListQuery } from './listTypes.ts';

/**
 * Feeds a list widget from an async function, for a host without a query cache:
 * `<BillTable family="water" {...useListLoader(api.bills.water.list)} />`.
 */
export function useListLoader<Shown extends Page<unknown>, Query extends ListQuery>(
  load: (query: Query, options: { signal: AbortSignal }) => Promise<Shown>,
  initialQuery?: NoInfer<Query>,
) {
  const [query, setQuery] = useState({ pageNum: 1, pageSize: 10, ...initialQuery } as Query);
  const { data, loading, error, reload } = useLoad(JSON.stringify(query), (signal) =>
    load(query, { signal }),
  );
  return {
    page: data,
    loading,
    error,
    onReload: reload,
    loadPage: load,
    query,
    onQueryChange: (next: Query) => setQuery(next),
  };
}
