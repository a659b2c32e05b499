import { FailureView, ParkListsProvider, Skeleton } from '@biopark/ui';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useApi } from './useApi.ts';

/** Holds a screen back until it can show the park's own laboratories, places and types. */
export function WithParkLists({ children }: { children: ReactNode }) {
  const { parkLists } = useApi();
  const { data, error, refetch } = useQuery({
    queryKey: ['parkLists'],
    queryFn: ({ signal }) => parkLists.all({ signal }),
  });
  if (data) return <ParkListsProvider lists={data}>{children}</ParkListsProvider>;
  return error ? <FailureView error={error} onRetry={refetch} /> : <Skeleton />;
}
