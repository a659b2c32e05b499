import { useQuery } from '@tanstack/react-query';
import { useConnection } from './connection.ts';
import { useUser } from './user.ts';

const REFRESH_MS = 60_000;

/** A figure in the shell, which other people's work changes too. */
function usePolled<Data>(key: string, load: (options: { signal: AbortSignal }) => Promise<Data>) {
  return useQuery({
    queryKey: [key],
    queryFn: ({ signal }) => load({ signal }),
    enabled: !useUser().whetherPop,
    staleTime: REFRESH_MS,
    refetchInterval: REFRESH_MS,
  });
}

export const usePendingCounts = () =>
  usePolled('pendingCounts', useConnection().api.workbench.pendingCounts);

export function useUnreadCount(): number | undefined {
  const { workbench } = useConnection().api;
  return usePolled('unreadCount', (options) =>
    workbench.messages({ state: 'unread', pageSize: 1 }, options),
  ).data?.total;
}
