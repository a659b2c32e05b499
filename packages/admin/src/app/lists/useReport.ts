import { keepPreviousData, useQuery } from '@tanstack/react-query';
import { useSearchParams } from 'react-router';
import { readQuery, writeQuery } from './queryInUrl.ts';

/** What `useList` is to a list, for a report: its filters in the URL, its answer in the cache. */
export function useReport<Report, Filters extends object>(
  id: string,
  load: (filters: Filters, options: { signal: AbortSignal }) => Promise<Report>,
  names: NoInfer<{ [Name in keyof Filters]?: '' }>,
) {
  const defaults = names as Record<string, string>;
  const [search, setSearch] = useSearchParams();
  const filters = readQuery(search, defaults) as Filters;
  const { data, error, isFetching, refetch } = useQuery({
    queryKey: ['report', id, filters],
    queryFn: ({ signal }) => load(filters, { signal }),
    placeholderData: keepPreviousData,
  });
  return {
    report: data,
    loading: isFetching,
    error: isFetching ? undefined : error,
    onReload: () => void refetch(),
    filters,
    onFilter: (changes: Filters) =>
      setSearch(writeQuery(search, defaults, { ...(filters as object), ...changes })),
  };
}
