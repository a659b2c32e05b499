import { useQuery } from '@tanstack/react-query';
import { useApi } from './connection.ts';

export function useParkInfo() {
  const api = useApi();
  return useQuery({
    queryKey: ['parkInfo'],
    queryFn: ({ signal }) => api.accounts.parkInfo({ signal }),
    staleTime: Infinity,
    meta: { keptOnWrite: true },
  }).data;
}
