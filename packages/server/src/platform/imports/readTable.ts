import type { ImportProblem } from '@biopark/domain/internal';
import type { Sheet } from '../sheets/workbook.ts';
import type { Columns } from './columns.ts';
import type { StageProgress } from '../backend/progress.ts';
import { SheetReader, type Table } from './sheetReader.ts';
import { Subject } from './subjects.ts';

/** A cover or a page of instructions has no wide rows. */
const holdsData = ({ rows }: Sheet) =>
  rows.some((row) => (row ?? []).filter((cell) => cell != null).length >= 4);

const fileProblem = (message: string): ImportProblem => ({ row: null, column: null, message });

/** Finds the records among a workbook's titles, notes, totals and other sheets. */
export async function readTable(
  sheets: Sheet[],
  columns: Columns,
  amountKey?: string,
  progress?: StageProgress,
  summary?: RegExp,
): Promise<Table> {
  const subject = new Subject(columns);
  const readers: SheetReader[] = [];
  const rowCount = sheets.reduce((count, { rows }) => count + rows.length, 0);
  let before = 0;
  for (const sheet of sheets) {
    const reader = new SheetReader(sheet, columns, amountKey, subject, summary);
    readers.push(await reader.read((row) => progress?.(before + row, rowCount)));
    before += sheet.rows.length;
  }
  const headed = readers.filter(({ header }) => header);
  const complete = headed.filter(
    (reader) => !reader.sheet.hidden && reader.missingColumns().length === 0,
  );
  // A workbook may keep each family on a sheet of its own, under the same header.
  const used = complete.some(({ sheet }) => subject.isOwn(sheet.name))
    ? complete.filter(({ sheet }) => !subject.doubtAbout(sheet.name))
    : complete;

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
  const warn = ({ name }: Sheet, text: string) =>
    table.warnings.push(fileProblem(`工作表“${name}”${text}`));
  for (const reader of headed) {
    const { sheet } = reader;
    const doubt = subject.doubtAbout(sheet.name);
    if (sheet.hidden) warn(sheet, '已隐藏，未导入');
    else if (!complete.includes(reader))
      warn(sheet, `缺少${reader.missingColumns().join('、')}列，未导入`);
    else if (!used.includes(reader)) warn(sheet, `的名称${doubt}，未导入`);
    else {
      if (doubt) warn(sheet, `的名称${doubt}，请核对是否选错了文件`);
      if (sheet.struckByRule) warn(sheet, '用条件格式加删除线，这样划去的内容同样会导入，请核对');
    }
  }
  for (const { sheet } of readers.filter(({ header }) => !header)) {
    if (!sheet.hidden && holdsData(sheet)) warn(sheet, '没有可识别的表头，未导入');
  }
  if (table.rows.length === 0) table.errors.push(fileProblem('表格只有表头，没有可导入的数据'));
  return table;
}
