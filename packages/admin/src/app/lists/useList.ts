import type { Page } from '@biopark/domain/internal';
import type { ListLayout, ListProps, ListQuery, SelectedRow } from '@biopark/ui';
import { keepPreviousData, queryOptions, usePrefetchQuery, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { useStored } from '../storage/useStored.ts';
import { readQuery, writeQuery, type QueryDefaults } from './queryInUrl.ts';

const NOTHING: SelectedRow[] = [];

/**
 * Ties a list widget to the app: its query to the URL, its layout and selection to storage, its rows
 * to the cache. Answers are kept by query, so a slow one can never replace a newer one.
 *
 * `names` lists what is read from the URL, each with its default, or `''` for none.
 */
export function useList<Shown extends Page<unknown>, Query extends ListQuery>(
  id: string,
  load: (query: Query, options: { signal: AbortSignal }) => Promise<Shown>,
  names: NoInfer<{ [Name in keyof Query]?: Query[Name] | '' }>,
): ListProps<Shown, Query> {
  const defaults = { pageNum: 1, pageSize: 10, ...names } as QueryDefaults;
  const [search, setSearch] = useSearchParams();
  const query = readQuery(search, defaults) as Query;
  const asked = queryOptions({
    queryKey: ['list', id, query],
    queryFn: ({ signal }) => load(query, { signal }),
  });
  // The request leaves before the page is laid out, not after.
  usePrefetchQuery(asked);
  const { data, error, isFetching, refetch } = useQuery({
    ...asked,
    placeholderData: keepPreviousData,
  });

  const [layout, setLayout] = useStored<ListLayout>('preference', `list.${id}.layout`);
  const [ticked, setTicked] = useStored<{ filters: string; rows: SelectedRow[] }>(
    'session',
    `list.${id}.selection`,
  );
  const filters = JSON.stringify({ ...query, pageNum: undefined, pageSize: undefined });
  // Rows ticked under other filters are gone for good, also when those filters come back.
  if (ticked && ticked.filters !== filters) setTicked({ filters, rows: NOTHING });

  return {
    page: data,
    loading: isFetching,
    error: isFetching ? undefined : error,
    onReload: () => void refetch(),
    query,
    onQueryChange(next, how) {
      const nextSearch = writeQuery(search, defaults, next as Partial<QueryDefaults>);
      if (nextSearch.toString() !== search.toString())
        setSearch(nextSearch, { replace: how === 'corrected' });
    },
    layout,
    onLayoutChange: setLayout,
    selection: ticked?.rows ?? NOTHING,
    onSelectionChange: (rows) => setTicked({ filters, rows }),
  };
}
