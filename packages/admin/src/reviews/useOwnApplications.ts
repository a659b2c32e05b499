import { useQuery } from '@tanstack/react-query';

/** Ties an applicant's widget to the cache. */
export function useOwnApplications<Detail>(
  id: string,
  load: (options: { signal: AbortSignal }) => Promise<Detail[]>,
) {
  const { data, error, refetch } = useQuery({
    queryKey: ['ownApplications', id],
    queryFn: ({ signal }) => load({ signal }),
  });
  // A failed refresh leaves the last answer in view.
  return { applications: data, error: data ? undefined : error, onReload: () => void refetch() };
}
