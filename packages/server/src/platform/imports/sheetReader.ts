import { toFen, type ImportProblem } from '@biopark/domain/internal';
import { createPacer } from '../backend/pacing.ts';
import { isStruck, textOf, type Sheet } from '../sheets/workbook.ts';
import { isNumeric, type Column, type Columns } from './columns.ts';
import { headerFinder } from './findHeader.ts';
import { Grid } from './grid.ts';
import type { Header, Place } from './header.ts';
import { isBlank, readRow, type RowReading } from './readRow.ts';
import { kindOfRow } from './rowKinds.ts';
import { spellingKey } from './spellingKey.ts';
import type { Subject } from './subjects.ts';
import { Totals } from './totals.ts';
import { scaleOf, statedMoneyUnit } from './units.ts';
import { UnseenValues } from './unseenValues.ts';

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
  private readonly headerAt: ReturnType<typeof headerFinder>;
  private readonly totals = new Totals();
  private readonly unseen: UnseenValues;
  private recordsUnderHeader = 0;
  /** The last row that `summary` matched. */
  private summaryRow: number | undefined;
  /** The money unit that a title or note has named. */
  private stated: { unit: string; row: number } | undefined;
  /** A unit named below records that were read in another. Only a new table can explain it. */
  private lateUnit: { unit: string; row: number } | undefined;

  constructor(
    readonly sheet: Sheet,
    private readonly columns: Columns,
    private readonly amountKey: string | undefined,
    private readonly subject: Subject,
    private readonly summary?: RegExp,
  ) {
    this.grid = new Grid(sheet);
    this.headerAt = headerFinder(this.grid, columns, subject, sheet.hiddenColumns);
    this.unseen = new UnseenValues(sheet);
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
    this.table.warnings.push(...this.unseen.warnings());
    for (const row of this.sheet.pictureRows ?? []) this.warn(row, '单元格中的图片不会导入');
    return this;
  }

  missingColumns(header = this.header): string[] {
    const found = [...(header?.places.keys() ?? [])].map(
      (key) => this.columns[key]?.insteadOf ?? key,
    );
    const has = (key: string) => found.includes(key);
    return Object.entries(this.columns).flatMap(([key, { label, required, workedOut }]) =>
      required && !has(key) && !workedOut?.from.every(has) ? label : [],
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
    if (!reading) this.takeTitle(row);
    else if (reading.evidence > 0 || !this.takeUnits(row)) this.takeRow(row, usable, reading);
    return 1;
  }

  private takeHeader(row: number): number {
    const { header, height } = this.headerAt(row);
    if (!header) return 0;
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

  private textsOf(row: number): string[] {
    return this.grid.written(row).flatMap((cell) => (isStruck(cell) ? [] : textOf(cell)));
  }

  private takeTitle(row: number) {
    this.noteUnit(row);
    const title = this.textsOf(row).join(' ');
    const doubt = this.subject.doubtAbout(title);
    if (doubt) this.warn(row, `标题“${title.slice(0, 40)}”${doubt}，请核对是否选错了文件`);
  }

  private noteUnit(row: number) {
    const unit = this.textsOf(row).map(statedMoneyUnit).find(Boolean);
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

  /** A row without the first column's value that starts with the summary's words, or is the figures under them. */
  private isSummary(row: number, { values }: RowReading): boolean {
    if (!this.summary || (Object.keys(this.columns)[0] ?? '') in values) return false;
    const texts = this.textsOf(row).map(spellingKey).filter(Boolean);
    if (!this.summary.test(texts[0] ?? ''))
      return this.summaryRow === row - 1 && texts.every((text) => /^[-+¥\d,.笔元]+$/.test(text));
    this.summaryRow = row;
    return true;
  }

  private takeRow(row: number, header: Header, first: RowReading) {
    const kind = kindOfRow(this.grid, row, header, this.columns, first, Boolean(this.amountKey));
    if (this.isSummary(row, first) && kind !== 'total' && kind !== 'subtotal') return;
    if (kind === 'note') this.noteUnit(row);
    if (kind === 'stray') this.takeTitle(row);
    if (kind === 'struck') this.warn(row, '该行带有删除线，未导入');
    if (kind === 'preset') this.unseen.note(kind, row, null, '该行只有预先填好的内容，已跳过');
    if (kind === 'stray' && this.stated?.row !== row) {
      const text = this.grid.written(row).map(textOf).join(' ');
      this.warn(row, `“${text.slice(0, 40)}”不是数据行，已跳过`);
    }
    const mismatch = kind === 'total' && this.totals.total(this.fenOf(first));
    if (mismatch) this.warn(row, mismatch, this.columns[this.amountKey ?? '']?.label);
    const addsUp =
      (kind === 'subtotal' || kind === 'named') && this.totals.subtotal(this.fenOf(first));
    if (kind === 'named' && !addsUp)
      this.warn(row, `“${this.textsOf(row).join(' ').slice(0, 40)}”已按小计行跳过，请核对`);
    if (kind !== 'record') return;

    let reading = first;
    if (this.recordsUnderHeader++ === 0) {
      this.settleUnits(row);
      reading = readRow(this.grid, row, header, this.columns);
    }
    if (this.isBareTotal(row, reading))
      return this.warn(row, '该行只有与上方各行之和相同的金额，已按合计行跳过');
    this.totals.add(this.fenOf(reading) ?? 0, reading.faults.length === 0);
    for (const [key, place] of header.places) {
      const column = this.columns[key];
      const cell = key in reading.values ? this.grid.at(row, place.index) : null;
      if (column && cell !== null)
        this.unseen.check(row, place, column, cell, reading.cells[key] ?? '');
    }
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
      this.totals.isSum(this.fenOf(reading)) &&
      this.grid.written(row).length === reading.evidence &&
      Object.keys(reading.values).every((key) => this.columns[key] && isNumeric(this.columns[key]))
    );
  }
}
