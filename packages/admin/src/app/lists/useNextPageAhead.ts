import { useQueryClient, type FetchQueryOptions } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useRef } from 'react';

/** A user who only passes through, or pages quickly, causes no further call. */
const REST_MS = 500;
/** A search that takes the server this long is not repeated on a guess. */
const SLOW_MS = 1500;

/**
 * Fetches a list's next page while its user reads this one, and again whenever this one has been
 * fetched anew. Once opened, that page is asked for again like any other.
 */
export function useNextPageAhead<Shown, Key extends readonly unknown[]>(
  next: FetchQueryOptions<Shown, Error, Shown, Key> | undefined,
  fetching: boolean,
): void {
  const queries = useQueryClient();
  const fetchNext = useEffectEvent(() => next && void queries.prefetchQuery(next));
  const began = useRef(0);
  useEffect(() => {
    if (fetching) began.current = performance.now();
    if (fetching || performance.now() - began.current > SLOW_MS) return undefined;
    const timer = setTimeout(fetchNext, REST_MS);
    return () => clearTimeout(timer);
  }, [fetching]);
}
