import { useQuery } from '@tanstack/react-query';
import { useConnection } from './connection.ts';
import { useUser } from './user.ts';

const REFRESH_MS = 60_000;

/** A figure in the shell, which other people's work changes too. */
function usePolled<Data>(
  key: string,
  wanted: boolean,
  load: (options: { signal: AbortSignal }) => Promise<Data>,
) {
  return useQuery({
    queryKey: [key],
    queryFn: ({ signal }) => load({ signal }),
    enabled: !useUser().whetherPop && wanted,
    staleTime: REFRESH_MS,
    refetchInterval: REFRESH_MS,
  });
}

export const usePendingCounts = (wanted = true) =>
  usePolled('pendingCounts', wanted, useConnection().api.workbench.pendingCounts);

export function useUnreadCount(wanted: boolean): number | undefined {
  const { workbench } = useConnection().api;
  return usePolled('unreadCount', wanted, (options) =>
    workbench.messages({ state: 'unread', pageSize: 1 }, options),
  ).data?.total;
}
