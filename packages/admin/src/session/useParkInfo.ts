import { useQuery } from '@tanstack/react-query';
import { useConnection } from './connection.ts';

export function useParkInfo() {
  const api = useConnection().api;
  return useQuery({
    queryKey: ['parkInfo'],
    queryFn: ({ signal }) => api.accounts.parkInfo({ signal }),
    staleTime: Infinity,
    meta: { keptOnWrite: true },
  }).data;
}
