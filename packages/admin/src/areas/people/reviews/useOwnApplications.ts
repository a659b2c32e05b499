import { useShortList } from '../../../app/lists/useShortList.ts';

/** Ties an applicant's widget to the cache. */
export function useOwnApplications<Detail>(
  id: string,
  load: (options: { signal: AbortSignal }) => Promise<Detail[]>,
) {
  const { rows, ...state } = useShortList(`ownApplications/${id}`, load);
  return { applications: rows, ...state };
}
