// The records of a binary workbook, as Microsoft's [MS-XLS] specifies them.
import * as XLSX from '@e965/xlsx';

export const RECORD = {
  formula: 0x06,
  end: 0x0a,
  font: 0x31,
  continued: 0x3c,
  sheet: 0x85,
  compactNumbers: 0xbd,
  cellStyle: 0xe0,
  sharedStrings: 0xfc,
  sharedLabel: 0xfd,
  formatRule: 0x1b1,
  number: 0x203,
  label: 0x204,
  flagOrError: 0x205,
  compactNumber: 0x27e,
  format: 0x41e,
  begin: 0x809,
};

const PASSWORD = 0x2f;

export interface XlsRecord {
  type: number;
  body: DataView;
}

/** The stream is empty for a file that is older than Excel 97, or is no workbook. */
export function openCompound(file: Uint8Array) {
  const container: unknown = XLSX.CFB.read(file, { type: 'array' });
  const entry = XLSX.CFB.find(container, 'Workbook') as { content: ArrayLike<number> } | null;
  return { container, entry, stream: Uint8Array.from(entry?.content ?? []) };
}

/** The records of the workbook's own part, or of the sheet that starts at `start`. */
export function* recordsOf(stream: Uint8Array, start = 0): Generator<XlsRecord> {
  const view = new DataView(stream.buffer);
  // A chart lies inside its sheet, with a beginning and an end of its own.
  let depth = 0;
  for (let at = start; at + 4 <= stream.length; at += 4 + view.getUint16(at + 2, true)) {
    const type = view.getUint16(at, true);
    if (type === RECORD.begin) depth++;
    if (type === PASSWORD || (type === RECORD.end && --depth <= 0)) return;
    if (depth === 1)
      yield { type, body: new DataView(stream.buffer, at + 4, view.getUint16(at + 2, true)) };
  }
}
