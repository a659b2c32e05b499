import type { ListQuery } from './listTypes.ts';

/** A query without its paging and its empty values: what an export takes. */
export function filtersOf<Query extends ListQuery>(
  query: Query,
): Omit<Query, 'pageNum' | 'pageSize'> {
  const entries = Object.entries<unknown>({ ...query }).filter(
    ([name, value]) =>
      name !== 'pageNum' && name !== 'pageSize' && value !== undefined && value !== '',
  );
  return Object.fromEntries([...entries].sort(([a], [b]) => a.localeCompare(b))) as Omit<
    Query,
    'pageNum' | 'pageSize'
  >;
}

/** Equal for two queries exactly when their filters are. */
export const filterKey = (query: ListQuery): string =>
  JSON.stringify(filtersOf({ ...query, sortBy: undefined, sortOrder: undefined }));
