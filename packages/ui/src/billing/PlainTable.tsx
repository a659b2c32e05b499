import type { Column } from '../list/listTypes.ts';
import { TableFrame } from '../list/TableFrame.ts';
import { orDash } from '../primitives/orDash.tsx';

interface PlainTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
  keyOf(row: Row): string;
}

/** A few rows inside a dialog: no paging, ticking or numbering. */
export const PlainTable = <Row,>({ label, columns, rows, keyOf }: PlainTableProps<Row>) => (
  <TableFrame role="group" aria-label={label} tabIndex={0} data-density="compact" data-cards>
    <table aria-label={label}>
      <thead>
        <tr>
          {columns.map(({ id, kind, header }) => (
            <th key={id} data-kind={kind}>
              {header}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={keyOf(row)}>
            {columns.map(({ id, kind, header, cell }) => (
              <td key={id} data-kind={kind} data-label={header}>
                {orDash(cell(row))}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  </TableFrame>
);
