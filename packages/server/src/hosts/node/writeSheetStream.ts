import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { numberFormats, type SheetToWrite } from '../../platform/sheets/workbook.ts';

/**
 * A call on PostgreSQL takes a turn of the event loop for each query, so turns must be short. The
 * compressor also takes one chunk in a turn; with too few, the XML piles up.
 */
const ROWS_PER_TURN = 5;

/** The writer alone: the package's entry also loads its readers and their unzipping. */
export const loadSheetWriter = () => import('exceljs/lib/stream/xlsx/workbook-writer.js');

/** Rows are compressed as they come; only the finished file is held. */
export async function writeSheetStream(...sheets: SheetToWrite[]): Promise<Uint8Array> {
  const { default: WorkbookWriter } = await loadSheetWriter();
  const stream = new PassThrough();
  const file = buffer(stream);
  // Without shared strings exceljs marks text cells as formula results.
  const workbook = new WorkbookWriter({
    stream,
    useStyles: true,
    useSharedStrings: true,
  });
  for (const { name, columns, rows } of sheets) {
    const sheet = workbook.addWorksheet(name, { views: [{ state: 'frozen', ySplit: 1 }] });
    // The format is the column's, so that 0101 typed into a template stays 0101.
    const styles = columns.map(({ kind }) => ({ numFmt: numberFormats[kind] }));
    sheet.columns = columns.map(({ header, width }, index) => ({
      header,
      width,
      style: styles[index],
    }));

    sheet.getRow(1).eachCell((cell, position) => {
      cell.style = {
        font: { bold: true },
        fill: { type: 'pattern', pattern: 'solid', fgColor: { argb: 'FFE3F2F0' } },
      };
      const note = columns[position - 1]?.note;
      if (note) cell.note = note;
    });
    for await (const values of rows) {
      const row = sheet.addRow(values);
      // exceljs gives each cell a copy of the style, and renders every copy to find that it is known.
      row.eachCell(
        { includeEmpty: true },
        (cell, position) => (cell.style = styles[position - 1] ?? cell.style),
      );
      row.commit();
      if (row.number % ROWS_PER_TURN === 0) await nextTurn();
    }
    sheet.commit();
  }
  await workbook.commit();
  return file;
}
