import { styled } from 'styled-components';
import { orDash } from '../../foundation/primitives/orDash.tsx';
import { useWording } from '../../foundation/theme/wording.tsx';
import type { Column } from './listTypes.ts';
import { TableFrame } from './TableFrame.ts';

interface PlainTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
}

const Frame = styled(TableFrame)`
  max-height: 52vh;
`;

/** Rows that are only read: no paging, selection or settings. */
export function PlainTable<Row extends { id: string }>({
  label,
  columns,
  rows,
}: PlainTableProps<Row>) {
  const say = useWording();
  return (
    <Frame role="group" aria-label={label} tabIndex={0} data-density="compact" data-cards>
      <table aria-label={label}>
        <thead>
          <tr>
            {columns.map(({ id, header, kind }) => (
              <th key={id} data-kind={kind}>
                {say(header)}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row.id}>
              {columns.map(({ id, header, kind, cell }) => (
                <td key={id} data-kind={kind} data-label={say(header)}>
                  {orDash(cell(row))}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Frame>
  );
}
