import { formatPeriod, matchKey, parseMonth, type Reading } from '@biopark/domain';
import { textOf, type Cell } from '../sheets/workbook.ts';
import { dateCell } from './cellTypes.ts';
import { isNumeric, type Column, type Columns } from './columns.ts';
import type { Grid } from './grid.ts';
import type { Header, Place } from './header.ts';

export interface RowReading {
  values: Record<string, unknown>;
  /** The values as they will be stored; for a faulty cell, the text that was found. */
  cells: Record<string, string>;
  faults: { column: string; message: string }[];
  /** How many cells hold something that only a record would: a company, an amount, a date. */
  evidence: number;
}

/** What people type for "nothing here". */
const BLANK = /^(-+|—+|\/|无|n\/a|null)?$/;
const QUOTED_LENGTH = 40;

const isBlank = (cell: Cell) =>
  typeof cell === 'string' && cell.length <= 4 && BLANK.test(matchKey(cell));

/** Joins a start and an end column into the text of one range. */
function joinRange(start: Cell | null, end: Cell | null): Cell | null {
  if (start === null && end === null) return null;
  const [first = '', last = ''] = [start, end].map((cell) => {
    if (cell === null) return '';
    if (typeof cell === 'object' && cell.kind === 'date' && cell.monthOnly)
      return cell.date.slice(0, 7);
    return parseMonth(textOf(cell)).value
      ? textOf(cell)
      : (dateCell.read(cell, 0).value ?? textOf(cell));
  });
  return formatPeriod({ start: first, end: last });
}

function cellAt(grid: Grid, row: number, { index, endIndex }: Place): Cell | null {
  if (endIndex !== undefined) return joinRange(grid.at(row, index), grid.at(row, endIndex));
  return grid.at(row, index);
}

function readCell(
  grid: Grid,
  row: number,
  place: Place,
  column: Column,
  cell: Cell,
): Reading<unknown> {
  if (typeof cell === 'object' && cell.kind === 'unusable') return { problem: cell.problem };
  const merge = grid.mergeAt(row, place.index);
  if (merge && merge.top < row && isNumeric(column))
    return { problem: `与第 ${merge.top + 1} 行合并，无法确定属于哪一行，请逐行填写` };
  return column.type.read(cell, place.scale);
}

export function readRow(grid: Grid, row: number, header: Header, columns: Columns): RowReading {
  const reading: RowReading = { values: {}, cells: {}, faults: [], evidence: 0 };
  for (const [key, column] of Object.entries(columns)) {
    const place = header.places.get(key);
    if (!place) continue;
    const cell = cellAt(grid, row, place);
    if (cell === null || isBlank(cell)) {
      if (column.required)
        reading.faults.push({ column: column.label, message: `${column.label}不能为空` });
      continue;
    }
    const { value, problem } = readCell(grid, row, place, column, cell);
    if (problem === undefined) {
      reading.values[key] = value;
      reading.cells[key] = column.type.show(value);
      if (!column.type.freeText) reading.evidence++;
    } else {
      const characters = Array.from(textOf(cell));
      reading.cells[key] =
        characters.slice(0, QUOTED_LENGTH).join('') +
        (characters.length > QUOTED_LENGTH ? '…' : '');
      reading.faults.push({ column: column.label, message: `“${reading.cells[key]}”${problem}` });
    }
  }
  return reading;
}
