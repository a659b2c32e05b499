import type { FaultySheet } from '@biopark/domain/internal';
import type { WorkContext } from '../backend/context.ts';
import { toBase64 } from '../sheets/toBase64.ts';
import type { WrittenCell } from '../sheets/workbook.ts';
import { isNumeric, type Column, type Columns } from './columns.ts';
import { headersOf } from './sheetFiles.ts';
import type { TableRow } from './sheetReader.ts';

/** It travels inside the preview. */
const MAX_ROWS = 5000;

function writtenCell(
  { cells, values, unread }: TableRow,
  key: string,
  column: Column,
): WrittenCell {
  const text = unread?.[key] ?? cells[key] ?? null;
  if (text === null) return null;
  if (key in values) return isNumeric(column) ? Number(text) : text;
  // Written back as plain text, a merged amount or the month 2024.1 would pass without being mended.
  if (column.type.freeText) return column.required ? null : text;
  return column.type.read(text, 0).problem === undefined ? `待核对：${text}` : text;
}

/** The faulty rows under the template's headers, with their causes in columns that an import ignores. */
export async function faultySheet(
  { services }: WorkContext,
  fileName: string,
  columns: Columns,
  faulty: TableRow[],
): Promise<FaultySheet> {
  const rows = faulty.slice(0, MAX_ROWS);
  const bytes = await services.sheets.write({
    name: '有误的行',
    columns: [
      ...headersOf(columns, true).map((column) =>
        column.kind === 'date' ? { ...column, kind: 'text' as const } : column,
      ),
      { header: '原表位置', width: 14, kind: 'text' },
      { header: '错误原因', width: 90, kind: 'text' },
    ],
    rows: rows.map((row) => [
      ...Object.entries(columns).map(([key, column]) => writtenCell(row, key, column)),
      `${row.sheet ?? ''}第 ${row.row} 行`,
      row.faults.map(({ column, message }) => `${column}：${message}`).join('；'),
    ]),
  });
  return {
    name: `${fileName.replace(/(_有误的行)?\.\w+$/, '')}_有误的行.xlsx`,
    rowCount: rows.length,
    base64: toBase64(bytes),
  };
}
