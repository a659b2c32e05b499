import { fromFen, toFen, type ImportProblem } from '@biopark/domain';
import { createPacer } from '../backend/pacing.ts';
import { textOf, type Sheet } from '../sheets/workbook.ts';
import { isNumeric, type Column, type Columns } from './columns.ts';
import { Grid } from './grid.ts';
import { headerReader, type Header, type Place } from './header.ts';
import { isBlank, readRow, type RowReading } from './readRow.ts';
import { kindOfRow } from './rowKinds.ts';
import { scaleOf, statedMoneyUnit } from './units.ts';

export interface TableRow extends RowReading {
  row: number;
  sheet?: string;
}

export interface Table {
  rows: TableRow[];
  /** Faults of the file or a header. Those of a row stay with the row. */
  errors: ImportProblem[];
  warnings: ImportProblem[];
}

const ROWS_SEARCHED_FOR_HEADER = 100;

/** Walks one sheet from the top, and keeps the header and units that are in force. */
export class SheetReader {
  readonly table: Table = { rows: [], errors: [], warnings: [] };
  header: Header | undefined;
  private readonly grid: Grid;
  private readonly headers: ReturnType<typeof headerReader>;
  /** In fen: all rows, those since the last total, and those since the last total or subtotal. */
  private sums = { all: 0, section: 0, group: 0 };
  private allSound = true;
  private recordsUnderHeader = 0;
  /** The money unit that a title or note has named. */
  private stated: { unit: string; row: number } | undefined;
  /** A unit named below records that were read in another. Only a new table can explain it. */
  private lateUnit: { unit: string; row: number } | undefined;

  constructor(
    readonly sheet: Sheet,
    private readonly columns: Columns,
    private readonly amountKey: string | undefined,
  ) {
    this.grid = new Grid(sheet);
    this.headers = headerReader(columns);
  }

  async read(onRow: (row: number) => void): Promise<this> {
    const pace = createPacer();
    for (let row = 0; row < this.sheet.rows.length; row++) {
      if (!this.header && row >= ROWS_SEARCHED_FOR_HEADER) break;
      if (this.grid.written(row).length > 0) row += this.take(row) - 1;
      onRow(row);
      await pace();
    }
    if (this.lateUnit)
      this.fail(
        this.lateUnit.row,
        `这里写明单位是${this.lateUnit.unit}，表头却没有，请把单位写进表头，如“金额（${this.lateUnit.unit}）”`,
      );
    const hiddenRows = new Set(this.sheet.hiddenRows);
    const hidden = this.table.rows.filter(({ row }) => hiddenRows.has(row - 1));
    if (hidden[0])
      this.warn(hidden[0].row - 1, `表格中有 ${hidden.length} 行被隐藏或筛选掉，它们同样会导入`);
    for (const row of this.sheet.pictureRows ?? []) this.warn(row, '单元格中的图片不会导入');
    return this;
  }

  missingColumns(header = this.header): string[] {
    return Object.entries(this.columns).flatMap(([key, { label, required }]) =>
      required && !header?.places.has(key) ? label : [],
    );
  }

  private warn(row: number, message: string, column: string | null = null) {
    this.table.warnings.push({ row: row + 1, column, message });
  }

  private fail(row: number, message: string, column: string | null = null) {
    this.table.errors.push({ row: row + 1, column, message });
  }

  private placed(): { column: Column; place: Place }[] {
    return Object.entries(this.columns).flatMap(([key, column]) => {
      const place = this.header?.places.get(key);
      return place ? { column, place } : [];
    });
  }

  /** Reads what starts at a row, and gives the number of rows that it takes. */
  private take(row: number): number {
    const usable = this.header && this.missingColumns().length === 0 ? this.header : undefined;
    const reading = usable && readRow(this.grid, row, usable, this.columns);
    // A printed sheet repeats its header on each page, and a second table may order its columns anew.
    const headerHeight = reading?.evidence ? 0 : this.takeHeader(row);
    if (headerHeight > 0) return headerHeight;
    if (!reading) this.noteUnit(row);
    else if (reading.evidence > 0 || !this.takeUnits(row)) this.takeRow(row, usable, reading);
    return 1;
  }

  private takeHeader(row: number): number {
    const { readHeader, continuesHeader } = this.headers;
    const alone = readHeader(this.grid.stacks(row, 1));
    const double =
      this.grid.joinsNext(row) || (alone && continuesHeader(this.grid.written(row + 1)))
        ? readHeader(this.grid.stacks(row, 2))
        : undefined;
    const header = double ?? alone;
    if (!header) return 0;
    const height = double ? 2 : 1;
    const missing = this.missingColumns(header);
    if (this.header && missing.length > this.missingColumns().length) return 0;
    const repeated = header.unused.join() === this.header?.unused.join();
    const before = this.header;
    this.header = header;
    this.recordsUnderHeader = 0;
    this.lateUnit = undefined;
    if (missing.length > 0) return height;
    for (const [key, place] of header.places) place.formerScale = before?.places.get(key)?.scale;
    for (const { column, message } of header.faults) this.fail(row, message, column);
    if (header.unused.length > 0 && !repeated)
      this.warn(row, `以下列不会导入：${header.unused.join('、')}`);
    return height;
  }

  /** Obeys a row of units under the header, such as 万元 under 费用. */
  private takeUnits(row: number): boolean {
    if (this.recordsUnderHeader > 0) return false;
    const units = this.placed().flatMap(({ column, place }) => {
      const cell = this.grid.writtenAt(row).find(({ index }) => index === place.index)?.cell;
      if (typeof cell !== 'string' || isBlank(cell) || cell.length > 12 || /(?<!m)\d/i.test(cell))
        return [];
      const scale = scaleOf(column.type, cell);
      return scale === undefined ? [] : { column, place, cell, scale };
    });
    for (const { column, place, cell, scale } of units) {
      if (Number.isNaN(scale))
        this.fail(row, `无法识别单位“${cell}”，请按${column.type.unit}填写`, column.label);
      else if ((place.scale ?? scale) !== scale)
        this.fail(row, `单位“${cell}”与表头中的单位不一致`, column.label);
      else place.scale = scale;
    }
    return units.length > 0;
  }

  private noteUnit(row: number) {
    const unit = this.grid.written(row).map(textOf).map(statedMoneyUnit).find(Boolean);
    if (!unit) return;
    this.stated = { unit, row };
    const contradicted = this.placed().some(
      ({ column: { type }, place }) =>
        type.written === 'amount' && place.scale === undefined && scaleOf(type, unit) !== 0,
    );
    if (contradicted && this.recordsUnderHeader > 0) this.lateUnit = this.stated;
  }

  /** Before a table's first record, gives the columns without a unit the one that stands above. */
  private settleUnits(row: number) {
    for (const { column, place } of this.placed()) {
      if (place.scale !== undefined) continue;
      const stated = column.type.written === 'amount' ? this.stated : undefined;
      const scale = stated && scaleOf(column.type, stated.unit);
      if (stated && Number.isNaN(scale))
        this.fail(stated.row, `无法识别单位“${stated.unit}”，请按元填写`, column.label);
      else if (stated && scale) {
        place.scale = scale;
        if (scale !== place.formerScale)
          this.warn(stated.row, `已按这里写明的单位“${stated.unit}”换算为元`, column.label);
      } else if (!stated && place.formerScale)
        this.fail(row, '上一张表的单位不同，这张表却没有写单位，请在表头写明', column.label);
    }
  }

  private takeRow(row: number, header: Header, first: RowReading) {
    const kind = kindOfRow(this.grid, row, header, this.columns, first);
    if (kind === 'note' || kind === 'stray') this.noteUnit(row);
    if (kind === 'stray' && this.stated?.row !== row) {
      const text = this.grid.written(row).map(textOf).join(' ');
      this.warn(row, `“${text.slice(0, 40)}”不是数据行，已跳过`);
    }
    if (kind === 'total') this.checkTotal(row, this.fenOf(first));
    if (kind === 'subtotal') this.sums.group = 0;
    if (kind !== 'record') return;

    let reading = first;
    if (this.recordsUnderHeader++ === 0) {
      this.settleUnits(row);
      reading = readRow(this.grid, row, header, this.columns);
    }
    if (this.isBareTotal(row, reading))
      return this.warn(row, '该行只有与上方各行之和相同的金额，已按合计行跳过');
    const fen = this.fenOf(reading) ?? 0;
    for (const span of ['all', 'section', 'group'] as const) this.sums[span] += fen;
    this.allSound &&= reading.faults.length === 0;
    this.table.rows.push(Object.assign(reading, { row: row + 1 }));
  }

  private fenOf({ values }: RowReading): number | undefined {
    const amount = this.amountKey ? values[this.amountKey] : undefined;
    return typeof amount === 'string' ? toFen(amount) : undefined;
  }

  private isBareTotal(row: number, reading: RowReading): boolean {
    return (
      reading.faults.length > 0 &&
      this.table.rows.length > 1 &&
      Object.values(this.sums).includes(this.fenOf(reading) ?? NaN) &&
      this.grid.written(row).length === reading.evidence &&
      Object.keys(reading.values).every((key) => this.columns[key] && isNumeric(this.columns[key]))
    );
  }

  private checkTotal(row: number, fen: number | undefined) {
    const { all, section } = this.sums;
    if (fen !== undefined && this.allSound && all > 0 && !Object.values(this.sums).includes(fen))
      this.warn(
        row,
        `表格的合计 ${fromFen(fen)} 与各行之和 ${fromFen(section || all)} 不一致，请核对`,
        this.columns[this.amountKey ?? '']?.label,
      );
    this.sums = { all, section: 0, group: 0 };
  }
}
