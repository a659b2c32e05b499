import { formatPeriod, parseMonth, type Reading } from '@biopark/domain/internal';
import { isStruck, textOf, type Cell } from '../sheets/workbook.ts';
import { dateCell } from './cellTypes.ts';
import { isNumeric, type Column, type Columns } from './columns.ts';
import type { Grid } from './grid.ts';
import type { Header, Place } from './header.ts';
import { isFormatted } from './shownFigure.ts';
import { spellingKey } from './spellingKey.ts';

export interface RowReading {
  values: Record<string, unknown>;
  /** The values as they will be stored; for a faulty cell, the text that was found. */
  cells: Record<string, string>;
  /** The whole text of each faulty cell, which `cells` may cut short. */
  unread?: Record<string, string>;
  faults: { column: string; message: string }[];
  /** How many cells hold something that only a record would: a company, an amount, a date. */
  evidence: number;
}

/** What people type for "nothing here". */
const BLANK = /^(-+|[—–]+|\/|无|n\/a|null|none)?$/;
const QUOTED_LENGTH = 40;

/** Text with a digit or with 付, as rooms and states have, is spared the slow comparison. */
export const isBlank = (cell: Cell) =>
  typeof cell === 'string' &&
  cell.length <= 4 &&
  !/[\d付]/.test(cell) &&
  BLANK.test(spellingKey(cell));

/** A formula that finds nothing gives 0, which a format often shows as nothing or a dash. */
const isUnshownZero = (cell: Cell) => isFormatted(cell) && cell.value === 0 && isBlank(cell.shown);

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

/** Completes `3月` or `3` with the year from a column of its own. */
function withYear(month: Cell | null, year: Cell | null): Cell | null {
  if (month === null || year === null) return month;
  const figures = /^(\d{4})(?:年度?)?$/.exec(spellingKey(textOf(year)))?.[1];
  const yearless = /^(\d\d?|[一二三四五六七八九十]{1,2})(月|$)/.test(spellingKey(textOf(month)));
  return figures && yearless ? `${figures}年${textOf(month)}` : month;
}

/** The texts of several columns, each once. */
function joinTexts(cells: (Cell | null)[]): string {
  const said = cells.flatMap((cell) =>
    cell === null || isBlank(cell) || isStruck(cell) ? [] : textOf(cell),
  );
  return [...new Set(said)].join('；');
}

function cellAt(grid: Grid, row: number, place: Place): Cell | null {
  const { index, endIndex, yearIndex, joinedIndexes } = place;
  if (joinedIndexes)
    return joinTexts([index, ...joinedIndexes].map((column) => grid.at(row, column)));
  if (endIndex === undefined && yearIndex === undefined) return grid.at(row, index);
  const unusable = [index, endIndex ?? index, yearIndex ?? index]
    .map((column) => grid.at(row, column))
    .find((cell) => typeof cell === 'object' && cell?.kind === 'unusable');
  if (unusable) return unusable;
  const at = (column: number) =>
    withYear(grid.at(row, column), yearIndex === undefined ? null : grid.at(row, yearIndex));
  if (endIndex === undefined) return at(index);
  // A whole period may stand in one cell that is merged over both columns.
  const merged = (grid.mergeAt(row, index)?.right ?? index) >= endIndex && endIndex > index;
  return merged ? at(index) : joinRange(at(index), at(endIndex));
}

const MAX_REMEMBERED = 5000;
const remembered = new WeakMap<Place, Map<string, Reading<unknown>>>();

/** A long sheet repeats few companies, periods and states, and each is slow to read. */
function readOnce({ type }: Column, place: Place, text: string): Reading<unknown> {
  let readings = remembered.get(place);
  if (!readings) remembered.set(place, (readings = new Map()));
  const reading = readings.get(text) ?? type.read(text, 0);
  if (readings.size < MAX_REMEMBERED) readings.set(text, reading);
  return reading;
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
  if (merge && merge.top < row && isNumeric(column) && !column.type.shared)
    return { problem: `与第 ${merge.top + 1} 行合并，无法确定属于哪一行，请逐行填写` };
  if (merge && merge.left < place.index && (isNumeric(column) || column.type.freeText))
    return { problem: '与左侧的单元格合并，请分开填写' };
  return typeof cell === 'string' && !place.scale
    ? readOnce(column, place, cell)
    : column.type.read(cell, place.scale ?? 0);
}

/** Fills the required cells that a row may leave empty, or finds them at fault after all. */
function workOut(reading: RowReading, columns: Columns, wanted: Column[]): void {
  for (const { label, workedOut } of wanted) {
    if (!workedOut || reading.faults.length > 0) return;
    const { value: values = {}, problem } = workedOut.values(reading.values);
    if (problem) reading.faults.push({ column: label, message: problem });
    for (const [key, value] of Object.entries(values)) {
      reading.values[key] = value;
      reading.cells[key] = columns[key]?.type.show(value) ?? '';
    }
  }
}

export function readRow(grid: Grid, row: number, header: Header, columns: Columns): RowReading {
  const reading: RowReading = { values: {}, cells: {}, faults: [], evidence: 0 };
  const toWorkOut: Column[] = [];
  const isFilled = (key: string) => {
    const place = header.places.get(key);
    const cell = place ? cellAt(grid, row, place) : null;
    return cell !== null && !isBlank(cell);
  };
  for (const key in columns) {
    const place = header.places.get(key);
    const column = columns[key];
    if (!column || (!place && !column.workedOut)) continue;
    const cell = place ? cellAt(grid, row, place) : null;
    if (!place || cell === null || isBlank(cell) || (!isNumeric(column) && isUnshownZero(cell))) {
      if (column.workedOut?.from.every(isFilled)) toWorkOut.push(column);
      else if (column.required && !column.mayBeEmpty)
        reading.faults.push({ column: column.label, message: `${column.label}不能为空` });
      continue;
    }
    const { value, problem } = readCell(grid, row, place, column, cell);
    if (problem === undefined) {
      reading.values[key] = value;
      reading.cells[key] = column.type.show(value);
      if (!column.type.freeText) reading.evidence++;
    } else {
      // Written back as plain text, a struck-out remark would be imported.
      (reading.unread ??= {})[key] = isStruck(cell) && column.type.freeText ? '' : textOf(cell);
      const characters = Array.from(textOf(cell));
      reading.cells[key] =
        characters.slice(0, QUOTED_LENGTH).join('') +
        (characters.length > QUOTED_LENGTH ? '…' : '');
      reading.faults.push({ column: column.label, message: `“${reading.cells[key]}”${problem}` });
    }
  }
  workOut(reading, columns, toWorkOut);
  return reading;
}
