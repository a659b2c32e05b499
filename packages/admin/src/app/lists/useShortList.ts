import type { ShortListProps } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';

/** Ties a list that comes whole to the cache. A failed refresh leaves the last answer in view. */
export function useShortList<Row>(
  id: string,
  load: (options: { signal: AbortSignal }) => Promise<Row[]>,
): ShortListProps<Row> {
  const { data, error, refetch } = useQuery({
    queryKey: ['shortList', id],
    queryFn: ({ signal }) => load({ signal }),
  });
  return { rows: data, error: data ? undefined : error, onReload: () => void refetch() };
}
