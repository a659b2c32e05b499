import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { numberFormats, type SheetToWrite } from '../../platform/sheets/workbook.ts';

/** The compressor takes one chunk in a turn of the event loop; with too few turns, the XML piles up. */
const ROWS_PER_TURN = 20;

/** Rows are compressed as they come; only the finished file is held. */
export async function writeSheetStream(...sheets: SheetToWrite[]): Promise<Uint8Array> {
  // The writer alone: the package's entry also loads its readers and their unzipping.
  const { default: WorkbookWriter } = await import('exceljs/lib/stream/xlsx/workbook-writer.js');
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
    sheet.columns = columns.map(({ header, width, kind }) => ({
      header,
      width,
      style: { numFmt: numberFormats[kind] },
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
      row.commit();
      if (row.number % ROWS_PER_TURN === 0) await nextTurn();
    }
    sheet.commit();
  }
  await workbook.commit();
  return file;
}
