import type { Identified, Selectable, SelectedRow } from './listTypes.ts';

export const selectedRow = <Row extends Identified>(
  row: Row,
  selectable: Selectable<Row> | undefined,
): SelectedRow => ({
  id: row.id,
  label: selectable?.labelOf(row) ?? '',
  ...('version' in row && { version: Number(row.version) }),
});

export const idsOf = (rows: readonly Identified[]): string[] => rows.map(({ id }) => id);
