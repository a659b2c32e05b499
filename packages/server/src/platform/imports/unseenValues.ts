import type { ImportProblem } from '@biopark/domain/internal';
import { textOf, type Cell, type Sheet } from '../sheets/workbook.ts';
import { isNumeric, type Column } from './columns.ts';
import type { Place } from './header.ts';
import { isFormatted, plainNumber, shownFigure } from './shownFigure.ts';

/** How a stored value differs from what its cell shows, if it does. */
function difference(cell: Cell, { type }: Column, scale: number, stored: string) {
  if (typeof cell === 'object' && cell.kind === 'date' && cell.monthOnly && type.written === 'date')
    return `只显示到月份，按 ${stored} 导入`;
  if (!isFormatted(cell) || plainNumber(cell) !== undefined) return undefined;
  const { value } = type.read(cell.shown, scale);
  return value !== undefined && type.show(value) !== stored
    ? `显示为“${cell.shown}”，按未经舍入的 ${stored}${type.unit ? ` ${type.unit}` : ''}导入`
    : undefined;
}

/** A room is taken as it is shown, even when its format has rounded a part of it away. */
function roundedText(cell: Cell) {
  const figure = isFormatted(cell) && shownFigure(cell);
  return figure && figure.fits(0) && !cell.shown.includes(textOf(cell.value % 1).slice(1))
    ? `实际是 ${textOf(cell.value)}，按显示的“${cell.shown}”导入`
    : undefined;
}

/** Yuan have two decimals, and some countries write sixty thousand as 60.000. */
const mayGroupThousands = (cell: Cell) =>
  typeof cell === 'string' && /^[1-9]\d{0,2}\.\d{3}$/.test(cell);

/** Gathers what is imported without being seen so, into one warning for each cause and column. */
export class UnseenValues {
  private readonly found = new Map<string, ImportProblem & { count: number }>();
  private readonly hiddenColumns: Set<number>;
  private readonly partlyStruck: Set<string>;

  constructor(sheet: Sheet) {
    this.hiddenColumns = new Set(sheet.hiddenColumns);
    this.partlyStruck = new Set(sheet.partlyStruck.map(({ row, column }) => `${row},${column}`));
  }

  check(row: number, place: Place, column: Column, cell: Cell, stored: string): void {
    const { label, type } = column;
    if (this.hiddenColumns.size > 0 || this.partlyStruck.size > 0)
      for (const index of [place.index, place.endIndex ?? place.yearIndex ?? -1]) {
        if (this.hiddenColumns.has(index))
          this.note('hidden', row, label, '这一列被隐藏，其中的内容同样会导入');
        if (this.partlyStruck.has(`${row},${index}`))
          this.note('struck', row, label, `已略去带删除线的文字，按“${stored}”导入`);
      }
    if (type.written === 'amount' && !place.scale && mayGroupThousands(cell))
      this.note('point', row, label, `“${textOf(cell)}”中的点已当作小数点，按 ${stored} 元导入`);
    if (typeof cell !== 'object') return;
    const message =
      isNumeric(column) || type.written === 'date'
        ? difference(cell, column, place.scale ?? 0, stored)
        : type.freeText && roundedText(cell);
    if (message) this.note('rounded', row, label, message);
  }

  /** Only the first row of a cause is described. */
  note(cause: string, row: number, column: string | null, message: string): void {
    const first = this.found.get(cause + column);
    if (first) first.count++;
    else this.found.set(cause + column, { row: row + 1, column, message, count: 1 });
  }

  warnings(): ImportProblem[] {
    return [...this.found.values()].map(({ count, message, ...where }) => ({
      ...where,
      message: count > 1 ? `${message}（这样的共 ${count} 行）` : message,
    }));
  }
}
