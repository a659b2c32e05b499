import {
  useMemo,
  type ReactNode,
  type Ref,
  type TableHTMLAttributes,
  type ThHTMLAttributes,
} from 'react';
import { useWording } from '../../foundation/theme/wording.tsx';
import { BodyRow, type RowExtras } from './BodyRow.tsx';
import type { Identified } from './listTypes.ts';
import { lookOf, stacksOf, type CellColumns, type TableColumn } from './tableColumns.ts';

interface TableProps<Row> extends TableHTMLAttributes<HTMLTableElement> {
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  /** The headers of the cells that `extrasOf` puts before and after the columns. */
  before?: ReactNode;
  after?: ReactNode;
  extrasOf?(row: Row, index: number): RowExtras<Row>;
  /** What a header holds, in place of its columns' names. */
  headOf?(columns: CellColumns<Row>): ThHTMLAttributes<HTMLTableCellElement>;
  bodyRef?: Ref<HTMLTableSectionElement>;
}

/** The markup of every table. Its frame gives it a look. */
export function Table<Row extends Identified>({
  columns,
  rows,
  before,
  after,
  extrasOf,
  headOf,
  bodyRef,
  ...table
}: TableProps<Row>) {
  const say = useWording();
  const cells = useMemo(() => stacksOf(columns), [columns]);
  return (
    <table {...table}>
      <thead>
        <tr>
          {before}
          {cells.map((stack) => {
            const [column] = stack;
            const names = column.heading ?? stack.map(({ header }) => say(header)).join(' / ');
            const { children = names, ...head } = { ...column.headProps, ...headOf?.(stack) };
            return (
              <th key={column.id} scope="col" {...lookOf(column)} {...head}>
                {children}
              </th>
            );
          })}
          {after}
        </tr>
      </thead>
      <tbody ref={bodyRef}>
        {rows.map((row, index) => (
          <BodyRow key={row.id} row={row} cells={cells} {...extrasOf?.(row, index)} />
        ))}
      </tbody>
    </table>
  );
}
