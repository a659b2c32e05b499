import type { ReactNode, TdHTMLAttributes, ThHTMLAttributes } from 'react';
import type { Column } from './listTypes.ts';

/** A column as the renderer takes it. */
export interface TableColumn<Row> extends Column<Row> {
  /** Stands in the header in place of its text. */
  heading?: ReactNode;
  /** Its cells name their rows. */
  rowHeader?: boolean;
  headProps?: ThHTMLAttributes<HTMLTableCellElement>;
  cellProps?(row: Row): TdHTMLAttributes<HTMLTableCellElement> | Record<`data-${string}`, unknown>;
  /** Its content goes into the cell as it is, an empty one too. */
  bare?: boolean;
  /** In px. */
  width?: number;
  /** Its place among the pinned columns. */
  pin?: number;
}

/** The columns of one cell: its own, then any that stand under it. */
export type CellColumns<Row> = [TableColumn<Row>, ...TableColumn<Row>[]];

export function stacksOf<Row>(columns: readonly TableColumn<Row>[]): CellColumns<Row>[] {
  const stacks: CellColumns<Row>[] = [];
  for (const column of columns) {
    const last = stacks.at(-1);
    if (column.under && last?.[0].id === column.under) last.push(column);
    else stacks.push([column]);
  }
  return stacks;
}

/** What a column's header and its cells share. */
export const lookOf = ({ kind, pin }: Pick<TableColumn<unknown>, 'kind' | 'pin'>) => ({
  'data-kind': kind,
  ...(pin !== undefined && { 'data-pinned': '', style: { left: `var(--pin-${pin})` } }),
});
