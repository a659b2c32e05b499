import { textLeft, withoutStruck, type Run } from './strikes.ts';
import type { Cell, Sheet } from './workbook.ts';

const MAX_SPAN = { rows: 65_534, columns: 1000 };

export const spanOf = (text: string | undefined, of: keyof typeof MAX_SPAN): number =>
  Math.min(Math.max(Number.parseInt(text ?? '', 10) || 1, 1), MAX_SPAN[of]);

const collapsed = (text: string) => text.replaceAll('\u00ad', '').replace(/\s+/g, ' ').trim();

/** Excel writes a number as it is shown, and its value in `x:num`; LibreOffice in `sdval`. */
function cellOf(shown: string, attributes: Record<string, string>): Cell | null {
  const value = Number.parseFloat(attributes['x:num'] ?? attributes.sdval ?? '');
  if (Number.isNaN(value)) return shown || null;
  if (shown === String(value) || /^#+$/.test(shown)) return value;
  return shown || value === 0
    ? { kind: 'formatted', value, shown }
    : { kind: 'unusable', shown: String(value), problem: '被单元格格式隐藏了，请核对' };
}

interface OpenCell {
  attributes: Record<string, string>;
  hidden: boolean;
}

/** Lays the cells of a page out as one sheet, as a spreadsheet program would. */
export class HtmlTable {
  readonly sheet: Sheet = {
    name: '',
    hidden: false,
    rows: [],
    merges: [],
    hiddenRows: [],
    hiddenColumns: [],
    partlyStruck: [],
  };
  /** For each column, the last row that a cell from above covers. */
  private coveredTo: number[] = [];
  private row: (Cell | null)[] | undefined;
  private cell: OpenCell | undefined;
  private runs: Run[] = [];
  private holdsHiddenText = false;

  addText(text: string, struck: boolean, hidden: boolean): void {
    if (!hidden) this.runs.push({ text, struck });
    else if (text.trim()) this.holdsHiddenText = true;
  }

  startCell(cell: OpenCell): void {
    this.endCell();
    this.cell = cell;
  }

  startRow(hidden: boolean): void {
    this.endRow();
    if (hidden) this.sheet.hiddenRows.push(this.sheet.rows.length);
    this.sheet.rows.push((this.row = []));
  }

  endRow(): void {
    this.endCell();
    this.row = undefined;
  }

  endTable(): void {
    this.endRow();
    this.coveredTo = [];
  }

  hideColumn(column: number): void {
    if (!this.sheet.hiddenColumns.includes(column)) this.sheet.hiddenColumns.push(column);
  }

  /** Text outside the cells, which may name the unit, takes a row of its own. */
  endCell(): void {
    const { runs, cell: open, holdsHiddenText } = this;
    [this.runs, this.cell, this.holdsHiddenText] = [[], undefined, false];
    if (!open && this.row) return;
    const shown = collapsed(runs.map(({ text }) => text).join(''));
    const left = textLeft(runs, false);
    const whole = cellOf(shown, open?.attributes ?? {});
    let cell = whole === null ? null : withoutStruck(whole, left && collapsed(left));
    // A browser leaves such text out, and a spreadsheet program may show it.
    if (open && holdsHiddenText)
      cell = { kind: 'unusable', shown, problem: '中另有隐藏的文字，请另存为 .xlsx 后核对' };
    if (open) this.place(cell, open, Boolean(left));
    else if (cell !== null) this.sheet.rows.push([cell]);
  }

  private place(cell: Cell | null, { attributes, hidden }: OpenCell, partlyStruck: boolean) {
    const { rows, merges } = this.sheet;
    if (!this.row) rows.push((this.row = []));
    const top = rows.length - 1;
    while ((this.coveredTo[this.row.length] ?? -1) >= top) this.row.push(null);
    const left = this.row.length;
    const bottom = top + spanOf(attributes.rowspan, 'rows') - 1;
    const right = left + spanOf(attributes.colspan, 'columns') - 1;
    for (let column = left; column <= right; column++) {
      this.row.push(column === left ? cell : null);
      this.coveredTo[column] = bottom;
    }
    if (bottom > top || right > left) merges.push({ top, left, bottom, right });
    if (hidden && cell !== null) this.hideColumn(left);
    if (partlyStruck) this.sheet.partlyStruck.push({ row: top, column: left });
  }
}
