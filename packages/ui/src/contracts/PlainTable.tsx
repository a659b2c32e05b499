import type { ReactNode } from 'react';
import { DataTable, type Identified } from '../list/DataTable.tsx';
import type { Column, ListLayout } from '../list/listTypes.ts';
import { StateView } from '../primitives/StateView.tsx';

interface PlainTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: Row[];
  actions?(row: Row): ReactNode;
}

const layout: ListLayout = { hiddenColumns: [], density: 'compact' };

/** All of a few rows inside a dialog, without paging or selection. */
export const PlainTable = <Row extends Identified>({ actions, ...table }: PlainTableProps<Row>) => (
  <DataTable
    {...table}
    actions={actions}
    firstNumber={1}
    layout={layout}
    selectable={undefined}
    selection={[]}
    onSelectionChange={() => undefined}
  >
    <StateView state="empty" />
  </DataTable>
);
