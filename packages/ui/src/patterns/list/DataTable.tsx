import {
  columnVisibilityFeature,
  rowSelectionFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowSelectionState,
} from '@tanstack/react-table';
import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Checkbox } from '../../foundation/inputs/Checkbox.tsx';
import { useStable } from '../../foundation/state/useStable.ts';
import { useWording } from '../../foundation/theme/wording.tsx';
import { BodyRow } from './BodyRow.tsx';
import type {
  Column,
  Identified,
  ListLayout,
  RowActions,
  Selectable,
  SelectedRow,
} from './listTypes.ts';
import { TableFrame } from './TableFrame.ts';

interface DataTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: Row[];
  /** The 序号 of the first row. */
  firstNumber: number;
  layout: ListLayout;
  rowActions: RowActions<Row> | undefined;
  actions: ((row: Row) => ReactNode) | undefined;
  selectable: Selectable<Row> | undefined;
  selection: SelectedRow[];
  onSelectionChange(selection: SelectedRow[]): void;
  /** Shown under the header when there are no rows. */
  children: ReactNode;
}

/** More than ten columns do not fit the designed screen. A column of prose takes the room of two. */
const isWide = (columns: readonly Pick<Column<unknown>, 'kind'>[]) =>
  columns.length + columns.filter(({ kind }) => kind === 'prose').length > 10;

const features = tableFeatures({ columnVisibilityFeature, rowSelectionFeature });

export function DataTable<Row extends Identified>({
  label,
  columns,
  rows,
  firstNumber,
  layout,
  rowActions,
  actions,
  selectable,
  selection,
  onSelectionChange,
  children,
}: DataTableProps<Row>) {
  const say = useWording();
  const rowSelection = useMemo(
    (): RowSelectionState => Object.fromEntries(selection.map(({ id }) => [id, true])),
    [selection],
  );
  const columnVisibility = useMemo(
    () => Object.fromEntries(layout.hiddenColumns.map((id) => [id, false])),
    [layout.hiddenColumns],
  );
  const definitions = useMemo(
    () => columns.map(({ id }): ColumnDef<typeof features, Identified> => ({ id })),
    [columns],
  );

  const table = useTable<typeof features, Identified>({
    features,
    columns: definitions,
    data: rows,
    getRowId: (row) => row.id,
    enableRowSelection: (row) => !selectable?.whyNot?.(row.original as Row),
    state: { rowSelection, columnVisibility },
    onRowSelectionChange(update) {
      const ticked = typeof update === 'function' ? update(rowSelection) : update;
      const added = rows
        .filter(({ id }) => ticked[id] && !rowSelection[id])
        .map((row) => ({ id: row.id, label: selectable?.labelOf(row) ?? '' }));
      onSelectionChange([...selection.filter(({ id }) => ticked[id]), ...added]);
    },
  });

  const visible = table.getVisibleLeafColumns();
  const shown = useMemo(
    () => columns.filter(({ id }) => visible.some((column) => column.id === id)),
    [columns, visible],
  );
  const toggle = useStable((id: string, selected: boolean) =>
    table.getRow(id).toggleSelected(selected),
  );

  const act = useStable((row: Row, position: number) =>
    (rowActions?.(row)[position] || undefined)?.onAction(),
  );

  // The rows in view keep their numbers until the next page's arrive.
  const [numbered, setNumbered] = useState({ rows, from: firstNumber });
  if (numbered.rows !== rows) setNumbered({ rows, from: firstNumber });

  const frame = useRef<HTMLDivElement>(null);
  const scrolled = useRef(false);
  useEffect(() => {
    // Asked only when needed, since scrolling forces a layout.
    if (numbered.from > 0 && scrolled.current) frame.current?.scrollTo({ top: 0 });
  }, [numbered.from]);

  return (
    <TableFrame
      ref={frame}
      role="group"
      aria-label={label}
      tabIndex={0}
      data-density={layout.density}
      data-cards
      data-wide={isWide(shown) || undefined}
      onScroll={() => (scrolled.current = true)}
    >
      <table aria-label={label}>
        <thead>
          <tr>
            {selectable && (
              <th data-kind="select">
                <Checkbox
                  aria-label="选择本页全部"
                  disabled={rows.length === 0}
                  value={
                    table.getIsAllPageRowsSelected() ||
                    (table.getIsSomePageRowsSelected() && 'mixed')
                  }
                  onValueChange={(next) => table.toggleAllPageRowsSelected(next)}
                />
              </th>
            )}
            <th data-kind="index">{say('序号')}</th>
            {shown.map(({ id, kind, header }) => (
              <th key={id} data-kind={kind}>
                {say(header)}
              </th>
            ))}
            {(rowActions ?? actions) && <th data-kind="actions">{say('操作')}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <BodyRow
              key={row.id}
              row={row}
              number={numbered.from + index}
              columns={shown}
              links={rowActions && JSON.stringify(rowActions(row))}
              onAct={act}
              actions={actions}
              selectable={selectable}
              selected={row.id in rowSelection}
              onToggle={toggle}
            />
          ))}
        </tbody>
      </table>
      {rows.length === 0 && children}
    </TableFrame>
  );
}
