import { fromFen, matchKey, toFen, type ImportProblem } from '@biopark/domain';
import { createPacer } from '../backend/pacing.ts';
import { textOf, type Sheet } from '../sheets/workbook.ts';
import { isNumeric, type Columns } from './columns.ts';
import { Grid } from './grid.ts';
import { headerReader, type Header } from './header.ts';
import { readRow, type RowReading } from './readRow.ts';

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
const TOTAL =
  /^(本[月期])?(合计|总计|共计|汇总|总额|总合计|(grand)?total|sum)(金额|费用)?([:(].*)?$/;
const SUBTOTAL = /(小计|合计|汇总|subtotal):?$/;
const NOTE =
  /^(备注|注\d?[:.]|说明|制表|填表|审核|复核|审批|经办|抄表|负责人|打印|导出|日期:|单位:|签字|第\d+页|notes?:|source:)/;

class SheetReader {
  readonly table: Table = { rows: [], errors: [], warnings: [] };
  header: Header | undefined;
  private readonly grid: Grid;
  private readonly readHeader: ReturnType<typeof headerReader>;
  /** In fen, since the last total row. */
  private sum = 0;

  constructor(
    readonly sheet: Sheet,
    private readonly columns: Columns,
    private readonly amountKey: string | undefined,
  ) {
    this.grid = new Grid(sheet);
    this.readHeader = headerReader(columns);
  }

  async read(): Promise<this> {
    const pace = createPacer();
    for (let row = 0; row < this.sheet.rows.length; row++) {
      if (!this.header && row >= ROWS_SEARCHED_FOR_HEADER) break;
      if (this.grid.written(row).length > 0) row += this.take(row) - 1;
      await pace();
    }
    const hiddenRows = new Set(this.sheet.hiddenRows);
    const hidden = this.table.rows.filter(({ row }) => hiddenRows.has(row - 1));
    if (hidden[0])
      this.warn(hidden[0].row - 1, `表格中有 ${hidden.length} 行被隐藏或筛选掉，它们同样会导入`);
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

  /** Reads what starts at a row, and gives the number of rows that it takes. */
  private take(row: number): number {
    const usable = this.header && this.missingColumns().length === 0 ? this.header : undefined;
    const reading = usable && readRow(this.grid, row, usable, this.columns);
    // A printed sheet repeats its header on each page, and a second table may order its columns anew.
    const headerHeight = reading?.evidence ? 0 : this.takeHeader(row);
    if (headerHeight > 0) return headerHeight;
    if (reading) this.takeRow(row, reading);
    return 1;
  }

  private takeHeader(row: number): number {
    const height = this.grid.joinsNext(row) ? 2 : 1;
    const header = this.readHeader(this.grid.stacks(row, height));
    if (!header) return 0;
    const missing = this.missingColumns(header);
    if (this.header && missing.length > this.missingColumns().length) return 0;
    const repeated = header.unused.join() === this.header?.unused.join();
    this.header = header;
    if (missing.length > 0) return height;
    this.table.errors.push(...header.faults.map((fault) => ({ row: row + 1, ...fault })));
    if (header.unused.length > 0 && !repeated)
      this.warn(row, `以下列不会导入：${header.unused.join('、')}`);
    return height;
  }

  private takeRow(row: number, reading: RowReading) {
    const written = this.grid.written(row).map(textOf);
    const amount = this.amountKey ? reading.values[this.amountKey] : undefined;
    const fen = typeof amount === 'string' ? toFen(amount) : undefined;
    const onlyFigures = Object.keys(reading.values).every(
      (key) => this.columns[key] && isNumeric(this.columns[key]),
    );

    if (reading.faults.length > 0) {
      const labels = written.map(matchKey);
      if (labels.some((label) => TOTAL.test(label))) return this.checkTotal(row, fen);
      if (SUBTOTAL.test(labels[0] ?? '') || SUBTOTAL.test(labels[1] ?? '')) return;
      if (reading.evidence <= 1 && NOTE.test(labels[0] ?? '')) return;
      if (
        onlyFigures &&
        written.length === reading.evidence &&
        fen === this.sum &&
        this.table.rows.length > 1
      )
        return this.warn(row, '该行只有与上方各行之和相同的金额，已按合计行跳过');
      if (reading.evidence === 0 && written.length <= 2) {
        // A pre-numbered empty line is not worth a word.
        if (written.length > 1 || !/^\d+$/.test(written[0] ?? ''))
          this.warn(row, `“${written.join(' ').slice(0, 40)}”不是数据行，已跳过`);
        return;
      }
    }
    this.sum += fen ?? 0;
    this.table.rows.push({ ...reading, row: row + 1 });
  }

  private checkTotal(row: number, fen: number | undefined) {
    const comparable =
      fen !== undefined &&
      this.sum > 0 &&
      this.table.rows.every(({ faults }) => faults.length === 0);
    if (comparable && fen !== this.sum) {
      this.warn(
        row,
        `表格的合计 ${fromFen(fen)} 与各行之和 ${fromFen(this.sum)} 不一致，请核对`,
        this.columns[this.amountKey ?? '']?.label,
      );
    }
    this.sum = 0;
  }
}

const fileProblem = (message: string): ImportProblem => ({ row: null, column: null, message });

/** Finds the records among a workbook's titles, notes, totals and other sheets. */
export async function readTable(
  sheets: Sheet[],
  columns: Columns,
  amountKey?: string,
): Promise<Table> {
  const readers: SheetReader[] = [];
  for (const sheet of sheets) readers.push(await new SheetReader(sheet, columns, amountKey).read());
  const headed = readers.filter(({ header }) => header);
  const used = headed.filter(
    (reader) => !reader.sheet.hidden && reader.missingColumns().length === 0,
  );

  if (used.length === 0) {
    const nearest = headed.find(({ sheet }) => !sheet.hidden);
    const message = nearest
      ? `表头缺少必填列：${nearest.missingColumns().join('、')}`
      : `没有找到表头。表格须有这些列：${Object.values(columns)
          .filter(({ required }) => required)
          .map(({ label }) => label)
          .join('、')}，可下载模板对照`;
    return { rows: [], errors: [fileProblem(message)], warnings: [] };
  }

  const gather = <Item>(pick: (table: Table) => Item[]) =>
    used.flatMap(({ table, sheet }) =>
      used.length > 1 ? pick(table).map((item) => ({ ...item, sheet: sheet.name })) : pick(table),
    );
  const table = {
    rows: gather(({ rows }) => rows),
    errors: gather(({ errors }) => errors),
    warnings: gather(({ warnings }) => warnings),
  };
  for (const reader of headed.filter((candidate) => !used.includes(candidate))) {
    const cause = reader.sheet.hidden ? '已隐藏' : `缺少${reader.missingColumns().join('、')}列`;
    table.warnings.push(fileProblem(`工作表“${reader.sheet.name}”${cause}，未导入`));
  }
  if (table.rows.length === 0) table.errors.push(fileProblem('表格只有表头，没有可导入的数据'));
  return table;
}
