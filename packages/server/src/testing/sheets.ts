import { readFileSync } from 'node:fs';
import * as XLSX from '@e965/xlsx';

export const sampleFile = (name, folder = 'water') =>
  new File([readFileSync(new URL(`../../../../samples/${folder}/${name}`, import.meta.url))], name);

/** A workbook of one sheet for each list of rows. `adjust` may add merges and the like. */
export function workbookFile(sheets, adjust = () => undefined) {
  const book = XLSX.utils.book_new();
  sheets.forEach((rows, index) =>
    XLSX.utils.book_append_sheet(book, XLSX.utils.aoa_to_sheet(rows), `表${index + 1}`),
  );
  adjust(book.Sheets['表1'], book);
  return new File(
    [XLSX.write(book, { type: 'buffer', bookType: 'xlsx', cellStyles: true })],
    '表格.xlsx',
  );
}

export const formatted = (value, format) => ({
  t: typeof value === 'number' ? 'n' : 's',
  v: value,
  z: format,
});

/** For fonts, which `workbookFile` cannot write. `adjust` gets an exceljs worksheet. */
export async function styledFile(rows, adjust = () => undefined) {
  const { default: ExcelJS } = await import('exceljs');
  const book = new ExcelJS.Workbook();
  book.addWorksheet('封面');
  const sheet = book.addWorksheet('表1');
  sheet.addRows(rows);
  adjust(sheet);
  return new File([await book.xlsx.writeBuffer()], '表格.xlsx');
}

export const merging =
  (...ranges) =>
  (sheet) =>
    (sheet['!merges'] = ranges.map((range) => XLSX.utils.decode_range(range)));

/** The first sheet's cells, row by row. */
export async function cellsOf(file) {
  const book = XLSX.read(await file.arrayBuffer(), { dense: true, cellNF: true });
  return book.Sheets[book.SheetNames[0]]['!data'];
}
