import { styled } from 'styled-components';
import { useWording } from '../../foundation/theme/wording.tsx';
import type { Column, Identified } from './listTypes.ts';
import { Table } from './Table.tsx';
import { TableFrame } from './TableFrame.ts';

interface PlainTableProps<Row> {
  label: string;
  columns: readonly Column<Row>[];
  rows: readonly Row[];
}

const Frame = styled(TableFrame)`
  @media screen {
    max-height: 52vh;
  }
`;

/** Rows that are only read: no paging, selection or settings. */
export function PlainTable<Row extends Identified>({ label, columns, rows }: PlainTableProps<Row>) {
  const name = useWording()(label);
  return (
    <Frame role="group" aria-label={name} tabIndex={0} data-density="compact" data-cards>
      <Table aria-label={name} columns={columns} rows={rows} />
    </Frame>
  );
}
