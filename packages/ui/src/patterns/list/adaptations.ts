import { useMemo } from 'react';
import type { FilterField } from './filterFields.ts';
import type { Column, RowAction, RowActions } from './listTypes.ts';

/** A filter under any name: a host's back end may know more of them than ours. */
export type AnyFilterField = FilterField<Record<string, unknown>>;

/** How a host changes a list. Each function gets the defaults, gives what to show, and may be inline. */
export interface ListAdaptations<
  Row,
  ColumnId extends string = string,
  FilterName extends string = string,
  ActionId extends string = string,
> {
  /** Adds, drops or reorders columns: `(all) => [...all, mine]`. @default the built-in columns */
  columns?(all: (Column<Row> & { id: ColumnId })[]): readonly Column<Row>[];
  /** The same for filters. A filter's value joins the query under its `name`. @default the built-in filters */
  filters?(all: (AnyFilterField & { name: FilterName })[]): readonly AnyFilterField[];
  /** The same for a row's links: `(row, all) => [...all, { label, onAction }]`. @default the built-in links */
  rowActions?(
    row: Row,
    all: (RowAction & { id?: ActionId })[],
  ): readonly (RowAction | false | undefined)[];
}

interface ListParts<Row, Query> {
  columns: readonly Column<Row>[];
  filters?: readonly FilterField<Query>[];
  rowActions?: RowActions<Row>;
}

/** A list's columns, filters and links as its host wants them. */
export function useAdapted<Row, Query>(
  own: ListParts<Row, Query>,
  { columns, filters, rowActions }: ListAdaptations<Row> = {},
): ListParts<Row, Query> {
  const fields = filters?.([...(own.filters ?? [])] as AnyFilterField[]) as
    FilterField<Query>[] | undefined;
  return {
    columns: useMemo(() => columns?.([...own.columns]) ?? own.columns, [columns, own.columns]),
    filters: fields?.length === 0 ? undefined : (fields ?? own.filters),
    rowActions: rowActions
      ? (row) => rowActions(row, own.rowActions?.(row).flatMap((link) => link || []) ?? [])
      : own.rowActions,
  };
}
