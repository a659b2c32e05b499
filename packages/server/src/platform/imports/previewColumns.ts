import type { ImportColumnInfo, ImportTally } from '@biopark/domain/internal';
import type { WorkContext } from '../backend/context.ts';
import { isNumeric, type Columns } from './columns.ts';
import type { ImportDefinition } from './importDefinition.ts';
import type { TableRow } from './sheetReader.ts';

/** Adds the worked-out cells to the new rows, and gives how those rows divide. */
export async function addForecast(
  context: WorkContext,
  { forecast }: ImportDefinition,
  fresh: TableRow[],
): Promise<ImportTally[] | undefined> {
  if (!forecast) return undefined;
  const { cells, tallies } = await forecast.run(
    context,
    fresh.map(({ values }) => values),
  );
  for (const [index, row] of fresh.entries()) Object.assign(row.cells, cells[index]);
  return tallies;
}

/** The required columns, and those that some row fills. */
export function previewColumns(
  { forecast }: ImportDefinition,
  columns: Columns,
  rows: TableRow[],
): ImportColumnInfo[] {
  return (forecast?.shown ?? Object.keys(columns))
    .filter((key) => columns[key]?.required || rows.some(({ cells }) => key in cells))
    .map((key) => {
      const column = columns[key];
      return column
        ? { key, label: column.label, unit: column.type.unit, numeric: isNumeric(column) }
        : { key, label: forecast?.labels[key] ?? key, numeric: false, prose: true };
    });
}
