import type { Page, Sorting } from '@biopark/domain/internal';
import type { ListLayout, ListProps, ListQuery, SelectedRow } from '@biopark/ui';
import { keepPreviousData, queryOptions, usePrefetchQuery, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { afterPaint } from '../afterPaint.ts';
import { useStored } from '../storage/useStored.ts';
import { readQuery, writeQuery, type QueryDefaults } from './queryInUrl.ts';
import { useNextPageAhead } from './useNextPageAhead.ts';
import { useOpenedInUrl } from './useOpenedInUrl.ts';
import { useViews } from './useViews.ts';

const NOTHING: SelectedRow[] = [];

/**
 * Ties a list widget to the app: its query to the URL, its layout, order and selection to storage, its rows
 * to the cache. Answers are kept by query, so a slow one can never replace a newer one.
 *
 * `names` lists what is read from the URL, each with its default, or `''` for none.
 */
export function useList<Shown extends Page<unknown>, Query extends ListQuery>(
  id: string,
  load: (query: Query, options: { signal: AbortSignal }) => Promise<Shown>,
  names: NoInfer<{ [Name in keyof Query]?: Query[Name] | '' }>,
): ListProps<Shown, Query> {
  const defaults = {
    pageNum: 1,
    pageSize: 10,
    sortBy: '',
    sortOrder: '',
    ...names,
  } as QueryDefaults;
  const [search, setSearch] = useSearchParams();
  const [sorting, setSorting] = useStored<Sorting>('preference', `list.${id}.sorting`);
  const query = { ...(!search.has('sortBy') && sorting), ...readQuery(search, defaults) } as Query;
  const asking = (wanted: Query) =>
    queryOptions({
      queryKey: ['list', id, wanted],
      async queryFn({ signal, client, queryKey }) {
        // A page that is at hand is drawn first, and then brought up to date.
        if (client.getQueryData(queryKey)) await afterPaint();
        return load(wanted, { signal });
      },
    });
  const asked = asking(query);
  // The request leaves before the page is laid out, not after.
  usePrefetchQuery(asked);
  const { data, error, isFetching, refetch } = useQuery({
    ...asked,
    placeholderData: keepPreviousData,
  });

  const { pageNum = 1, pageSize = 10 } = query;
  const more = data && !error && data.total > pageNum * pageSize;
  useNextPageAhead(more ? asking({ ...query, pageNum: pageNum + 1 }) : undefined, isFetching);

  const [layout, setLayout] = useStored<ListLayout>('preference', `list.${id}.layout`);
  const [ticked, setTicked] = useStored<{ filters: string; rows: SelectedRow[] }>(
    'session',
    `list.${id}.selection`,
  );
  const filters = JSON.stringify({
    ...query,
    pageNum: undefined,
    pageSize: undefined,
    sortBy: undefined,
    sortOrder: undefined,
  });
  // Rows ticked under other filters are gone for good, also when those filters come back.
  if (ticked && ticked.filters !== filters) setTicked({ filters, rows: NOTHING });

  return {
    page: data,
    loading: isFetching,
    error: isFetching ? undefined : error,
    onReload: () => void refetch(),
    query,
    ...useOpenedInUrl(),
    loadPage: load,
    views: useViews(id),
    onQueryChange(next, how) {
      setSorting(next.sortBy ? { sortBy: next.sortBy, sortOrder: next.sortOrder } : {});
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
