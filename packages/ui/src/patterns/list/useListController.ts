import { lastPageOf, type Page, type Sorting } from '@biopark/domain/internal';
import { useEffect, useRef } from 'react';
import { useControlled } from '../../foundation/state/useControlled.ts';
import { useStable } from '../../foundation/state/useStable.ts';
import { useEnvironment } from '../../foundation/theme/environment.ts';
import { filterKey, filtersOf } from './listQuery.ts';
import type { ListLayout, ListProps, ListQuery, SelectedRow } from './listTypes.ts';

const NOTHING: SelectedRow[] = [];
const NO_COLUMNS: string[] = [];

/** The behaviour of every list, without its markup: filters, paging, layout and selection. */
export function useListController<Shown extends Page<unknown>, Query extends ListQuery>(
  props: ListProps<Shown, Query>,
) {
  const { loading = false, error, onReload } = props;
  const page = error ? undefined : props.page;
  const [query, setQuery] = useControlled(
    props.query,
    props.defaultQuery ?? ({} as Query),
    props.onQueryChange,
  );
  const { density } = useEnvironment();
  const [chosen, setChosen] = useControlled(
    props.layout,
    props.defaultLayout,
    (next) => next && props.onLayoutChange?.(next),
  );
  // Until the user has chosen, the list follows the provider's density.
  const layout: ListLayout = chosen ?? { hiddenColumns: NO_COLUMNS, density };
  const setLayout: (next: ListLayout) => void = setChosen;
  const [selection, setSelection] = useControlled(
    props.selection,
    NOTHING,
    props.onSelectionChange,
  );
  const { pageNum = 1, pageSize = 10 } = query;

  // Any change that shrinks the list may empty the page in view.
  const lastPage = page && !loading ? lastPageOf(page.total, pageSize) : Infinity;
  const retreat = useStable(() => setQuery({ ...query, pageNum: lastPage }, 'corrected'));
  useEffect(() => {
    if (pageNum > lastPage) retreat();
  }, [pageNum, lastPage, retreat]);

  // Watching the query also catches a change from outside, such as the browser's Back.
  const key = filterKey(query);
  const lastKey = useRef(key);
  const clearSelection = useStable(() => selection.length > 0 && setSelection(NOTHING));
  useEffect(() => {
    if (lastKey.current !== key) clearSelection();
    lastKey.current = key;
  }, [key, clearSelection]);

  return {
    page,
    loading,
    error,
    query,
    pageNum,
    pageSize,
    layout,
    setLayout,
    selection,
    setSelection,
    filters: filtersOf(query),
    reload: onReload,
    loadPage: props.loadPage,
    views: props.views,
    opened: { openedId: props.openedId, onOpenedIdChange: props.onOpenedIdChange },
    /** Applies some filters over the present ones, from page 1. An empty value removes a filter. */
    filter(changes: Partial<Query>) {
      const next = { ...filtersOf({ ...query, ...changes }), pageNum: 1, pageSize } as Query;
      if (pageNum === 1 && filterKey(next) === key && next.sortBy === query.sortBy) onReload?.();
      else setQuery(next);
    },
    /** Replaces filters and order at once. */
    show: (view: object) => setQuery({ ...view, pageNum: 1, pageSize } as Query),
    sort: ({ sortBy, sortOrder }: Sorting) =>
      setQuery({ ...filtersOf({ ...query, sortBy, sortOrder }), pageNum: 1, pageSize } as Query),
    goTo: (target: number) => setQuery({ ...query, pageNum: target }),
    setPageSize: (size: number) => setQuery({ ...query, pageNum: 1, pageSize: size }),
  };
}

export type ListController<Shown extends Page<unknown>, Query extends ListQuery> = ReturnType<
  typeof useListController<Shown, Query>
>;
