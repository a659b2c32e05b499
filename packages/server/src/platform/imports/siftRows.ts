import type { ImportProblem } from '@biopark/domain/internal';
import type { Columns } from './columns.ts';
import type { ImportDefinition } from './importDefinition.ts';
import type { Table, TableRow } from './sheetReader.ts';

/** Takes out the rows that the import passes over, with one warning for each cause, and completes the rest. */
export function siftRows(table: Table, { sift }: ImportDefinition, columns: Columns): number {
  if (!sift) return 0;
  const passed = new Map<string, { first: TableRow; count: number }>();
  const before = table.rows.length;
  table.rows = table.rows.filter((row) => {
    const sifted = sift(row.values, Object.keys(row.unread ?? {}));
    if ('passedOver' in sifted) {
      const { first = row, count = 0 } = passed.get(sifted.passedOver) ?? {};
      passed.set(sifted.passedOver, { first, count: count + 1 });
      return false;
    }
    for (const [key, value] of Object.entries(sifted.values)) {
      row.values[key] = value;
      row.cells[key] = columns[key]?.type.show(value) ?? '';
    }
    return true;
  });
  for (const [cause, { first, count }] of passed) {
    const message = count > 1 ? `${cause}（这样的共 ${count} 行）` : cause;
    const place: ImportProblem = { row: first.row, column: null, message };
    table.warnings.push(first.sheet ? { ...place, sheet: first.sheet } : place);
  }
  return before - table.rows.length;
}
