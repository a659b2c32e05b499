import type { BillFamily } from '@biopark/domain/internal';
import { useMemo, useState } from 'react';
import type { Column } from '../../../patterns/list/listTypes.ts';
import { billColumns } from './billColumns.tsx';
import { billOf, type BillRow } from './billRow.ts';

/** A family's columns, less those whose field no row has. A field that is null keeps its column. */
export function useBillColumns<Row extends BillRow>(
  family: BillFamily,
  rows: readonly Row[] | undefined,
): Column<Row>[] {
  const all = useMemo(() => billColumns(family), [family]);
  const lacking = rows?.length
    ? all.flatMap(({ id }) => (rows.some((row) => row[id] !== undefined) ? [] : id)).join()
    : undefined;
  // An empty or loading page says nothing about the fields, so the columns stay as they were.
  const [absent, setAbsent] = useState(lacking ?? '');
  if (lacking !== undefined && lacking !== absent) setAbsent(lacking);
  return useMemo(
    () =>
      all
        .filter(({ id }) => !absent.split(',').includes(id))
        .map((column) => ({ ...column, cell: (row: Row) => column.cell(billOf(row, family)) })),
    [all, absent, family],
  );
}
