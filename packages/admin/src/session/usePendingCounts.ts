import { useQuery } from '@tanstack/react-query';
import { useApi } from './connection.ts';
import { useUser } from './user.ts';

const REFRESH_MS = 60_000;

export function usePendingCounts() {
  const api = useApi();
  return useQuery({
    queryKey: ['pendingCounts'],
    queryFn: ({ signal }) => api.workbench.pendingCounts({ signal }),
    enabled: !useUser().whetherPop,
    staleTime: REFRESH_MS,
    refetchInterval: REFRESH_MS,
  });
}
