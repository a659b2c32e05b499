import { lastPageOf, MAX_PAGE_SIZE, type Page } from '@biopark/domain/internal';
import type { Identified, ListQuery } from './listTypes.ts';
import type { ListController } from './useListController.ts';

/** Loads every row of a list's filters, a page at a time. */
export async function allRows<Row extends Identified, Query extends ListQuery>(
  { page, query, loadPage }: Pick<ListController<Page<Row>, Query>, 'page' | 'query' | 'loadPage'>,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<Row[]> {
  if (!loadPage || !page || page.rows.length >= page.total) return page?.rows ?? [];
  // By id, since a row that is added meanwhile pushes another onto the next page.
  const rows = new Map<string, Row>();
  for (let pageNum = 1, last = 1; pageNum <= last; pageNum++) {
    const next = await loadPage({ ...query, pageNum, pageSize: MAX_PAGE_SIZE }, { signal });
    for (const row of next.rows) rows.set(row.id, row);
    last = lastPageOf(next.total, MAX_PAGE_SIZE);
    onProgress(pageNum / last);
  }
  return [...rows.values()];
}
