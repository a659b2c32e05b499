import {
  columnVisibilityFeature,
  rowSelectionFeature,
  tableFeatures,
  useTable,
  type ColumnDef,
  type RowSelectionState,
} from '@tanstack/react-table';
import { memo, useEffect, useMemo, useRef, type ReactNode } from 'react';
import { Checkbox } from '../inputs/Checkbox.tsx';
import { orDash } from '../primitives/orDash.tsx';
import { useStable } from '../state/useStable.ts';
import { useWording } from '../theme/wording.tsx';
import type { Column, ListLayout, SelectedRow } from './listTypes.ts';
import { TableFrame } from './TableFrame.ts';

export interface Identified {
  id: string;
}

export interface Selectable<Row> {
  /** Names a row for its checkbox and for confirmations. */
  labelOf(row: Row): string;
  /** Why the row cannot be ticked, if so. */
  whyNot?(row: Row): string | null;
}

interface DataTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: Row[];
  /** The 序号 of the first row. */
  firstNumber: number;
  layout: ListLayout;
  actions: ((row: Row) => ReactNode) | undefined;
  selectable: Selectable<Row> | undefined;
  selection: SelectedRow[];
  onSelectionChange(selection: SelectedRow[]): void;
  /** Shown under the header when there are no rows. */
  children: ReactNode;
}

interface RowProps<Row> extends Pick<DataTableProps<Row>, 'columns' | 'actions' | 'selectable'> {
  row: Row;
  number: number;
  selected: boolean;
  onToggle(id: string, selected: boolean): void;
}

const features = tableFeatures({ columnVisibilityFeature, rowSelectionFeature });

function RowCells<Row extends Identified>({
  row,
  number,
  columns,
  actions,
  selectable,
  selected,
  onToggle,
}: RowProps<Row>) {
  const say = useWording();
  const obstacle = selectable?.whyNot?.(row) ?? undefined;
  const contents = columns.map(({ cell, split }): ReactNode[] => {
    const content = cell(row);
    return split && Array.isArray(content) ? content : [content];
  });
  const height = Math.max(1, ...contents.map(({ length }) => length));
  const rowSpan = height > 1 ? height : undefined;
  const cellsOf = (line: number) =>
    columns.map(
      ({ id, kind, header, split }, index) =>
        (split || line === 0) && (
          <td
            key={id}
            rowSpan={split ? undefined : rowSpan}
            data-kind={kind}
            data-label={say(header)}
          >
            <div>{orDash(contents[index]?.[line])}</div>
          </td>
        ),
    );
  const first = (
    <tr data-selected={selected || undefined}>
      {selectable && (
        <td data-kind="select" rowSpan={rowSpan}>
          <Checkbox
            aria-label={`选择 ${selectable.labelOf(row)}`}
            title={obstacle}
            disabled={obstacle !== undefined}
            value={selected}
            onValueChange={(next) => onToggle(row.id, next)}
          />
        </td>
      )}
      <td data-kind="index" rowSpan={rowSpan}>
        {number}
      </td>
      {cellsOf(0)}
      {actions && (
        <td data-kind="actions" rowSpan={rowSpan}>
          {actions(row)}
        </td>
      )}
    </tr>
  );
  return (
    <>
      {first}
      {Array.from({ length: height - 1 }, (_, line) => (
        <tr key={line} data-continued data-selected={selected || undefined}>
          {cellsOf(line + 1)}
        </tr>
      ))}
    </>
  );
}

/** Ticking one row renders only that row, as long as columns and actions keep their identity. */
const BodyRow = memo(RowCells) as typeof RowCells;

export function DataTable<Row extends Identified>({
  label,
  columns,
  rows,
  firstNumber,
  layout,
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

  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (firstNumber > 0) frame.current?.scrollTo({ top: 0 });
  }, [firstNumber]);

  return (
    <TableFrame
      ref={frame}
      role="group"
      aria-label={label}
      tabIndex={0}
      data-density={layout.density}
      data-cards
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
            {actions && <th data-kind="actions">{say('操作')}</th>}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <BodyRow
              key={row.id}
              row={row}
              number={firstNumber + index}
              columns={shown}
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
