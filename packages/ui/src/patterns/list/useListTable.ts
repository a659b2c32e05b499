import type { Page } from '@biopark/domain/internal';
import {
  columnOrderingFeature,
  columnPinningFeature,
  columnSizingFeature,
  columnVisibilityFeature,
  functionalUpdate,
  rowSelectionFeature,
  rowSortingFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowSelectionState,
} from '@tanstack/react-table';
import { useMemo } from 'react';
import type { Column, Identified, ListLayout, ListQuery, Selectable } from './listTypes.ts';
import { selectedRow } from './selectedRow.ts';
import type { TableColumn } from './tableColumns.ts';
import type { ListController } from './useListController.ts';

const features = tableFeatures({
  columnOrderingFeature,
  columnPinningFeature,
  columnSizingFeature,
  columnVisibilityFeature,
  rowSelectionFeature,
  rowSortingFeature,
});

const NO_ROWS: never[] = [];

/** A list's state as react-table holds it: columns, their order, widths and pinning, sorting and selection. */
export function useListTable<Row extends Identified, Query extends ListQuery>(
  list: ListController<Page<Row>, Query>,
  columns: readonly Column<Row>[],
  selectable: Selectable<Row> | undefined,
) {
  const { page, layout, selection } = list;
  const { sortBy, sortOrder } = list.query;
  const rows = page?.rows ?? NO_ROWS;
  const sortable = page?.sortable?.join() ?? '';
  const fieldOf = (id: string) => columns.find((column) => column.id === id)?.sortBy ?? id;

  const definitions = useMemo(
    () =>
      columns.map((column): ColumnDef<typeof features, Identified> => ({
        id: column.id,
        accessorFn: () => null,
        enableSorting: sortable.split(',').includes(column.sortBy ?? column.id),
      })),
    [columns, sortable],
  );
  const rowSelection = useMemo(
    (): RowSelectionState => Object.fromEntries(selection.map(({ id }) => [id, true])),
    [selection],
  );
  const arrangement = useMemo(
    () => ({
      columnVisibility: Object.fromEntries(layout.hiddenColumns.map((id) => [id, false])),
      columnOrder: layout.order ?? [],
      columnSizing: layout.widths ?? {},
      columnPinning: { start: layout.pinned ?? [], end: [] },
    }),
    [layout.hiddenColumns, layout.order, layout.widths, layout.pinned],
  );
  const sorted = columns.find((column) => (column.sortBy ?? column.id) === sortBy)?.id;
  const sorting = useMemo(
    () => (sorted ? [{ id: sorted, desc: sortOrder === 'desc' }] : []),
    [sorted, sortOrder],
  );
  const change = (part: Partial<ListLayout>) => list.setLayout({ ...layout, ...part });

  const table = useTable<typeof features, Identified>({
    features,
    columns: definitions,
    data: rows,
    getRowId: (row) => row.id,
    manualSorting: true,
    sortDescFirst: false,
    enableRowSelection: (row) => !selectable?.whyNot?.(row.original as Row),
    state: { rowSelection, sorting, ...arrangement },
    onSortingChange(update) {
      const [first] = functionalUpdate(update, sorting);
      list.sort(first ? { sortBy: fieldOf(first.id), sortOrder: first.desc ? 'desc' : 'asc' } : {});
    },
    onColumnVisibilityChange(update) {
      const visible = functionalUpdate(update, arrangement.columnVisibility);
      change({ hiddenColumns: Object.keys(visible).filter((id) => !visible[id]) });
    },
    onColumnOrderChange: (update) =>
      change({ order: functionalUpdate(update, arrangement.columnOrder) }),
    onColumnSizingChange: (update) =>
      change({ widths: functionalUpdate(update, arrangement.columnSizing) }),
    onColumnPinningChange: (update) =>
      change({ pinned: functionalUpdate(update, arrangement.columnPinning).start }),
    onRowSelectionChange(update) {
      const ticked = functionalUpdate(update, rowSelection);
      const added = rows
        .filter(({ id }) => ticked[id] && !rowSelection[id])
        .map((row) => selectedRow(row, selectable));
      list.setSelection([...selection.filter(({ id }) => ticked[id]), ...added]);
    },
  });

  const pinned = table.getStartVisibleLeafColumns();
  const free = table.getCenterVisibleLeafColumns();
  const { columnSizing } = arrangement;
  const shown = useMemo(
    () =>
      [...pinned, ...free].flatMap(({ id }, place): TableColumn<Row>[] => {
        const column = columns.find((one) => one.id === id);
        return column
          ? [{ ...column, width: columnSizing[id], pin: place < pinned.length ? place : undefined }]
          : [];
      }),
    [columns, pinned, free, columnSizing],
  );
  return { table, rows, shown };
}

export type ListTable<Row extends Identified> = ReturnType<typeof useListTable<Row, ListQuery>>;
