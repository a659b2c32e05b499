import * as XLSX from '@e965/xlsx';
import { numberFormats, type SheetToWrite } from './workbook.ts';

async function worksheetOf({ columns, rows }: SheetToWrite): Promise<XLSX.WorkSheet> {
  const data: (XLSX.CellObject | string | null)[][] = [columns.map((column) => column.header)];
  for await (const row of rows) {
    data.push(
      row.map((value, index) =>
        value === null
          ? null
          : {
              t: typeof value === 'number' ? 'n' : 's',
              v: value,
              z: numberFormats[columns[index]?.kind ?? 'text'],
            },
      ),
    );
  }
  const sheet = XLSX.utils.aoa_to_sheet(data);
  sheet['!cols'] = columns.map(({ width }) => ({ wch: width }));
  return sheet;
}

/** For browsers, where there are no streams to write to. */
export async function writeSheetInMemory(...sheets: SheetToWrite[]): Promise<Uint8Array> {
  const book = XLSX.utils.book_new();
  for (const sheet of sheets)
    XLSX.utils.book_append_sheet(book, await worksheetOf(sheet), sheet.name);
  return new Uint8Array(XLSX.write(book, { type: 'array', bookType: 'xlsx' }) as ArrayBuffer);
}
