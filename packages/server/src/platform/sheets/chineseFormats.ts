// Chinese Excel and WPS give a typed 2026年3月 or 3-1 a built-in format that the file only numbers.
// The parser does not know those numbers and would hand over a bare serial, so they are swapped for
// Western built-in formats that show the same parts.
import * as XLSX from '@e965/xlsx';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { openCompound, RECORD, recordsOf } from './xlsRecords.ts';

const MONTH_AND_YEAR = 17;
const WHOLE_DATE = 14;
const TIME = 21;

const westernFormat = new Map([
  ...[27, 36, 50, 52, 57].map((id) => [id, MONTH_AND_YEAR] as const),
  ...[28, 29, 30, 31, 51, 53, 54, 58].map((id) => [id, WHOLE_DATE] as const),
  ...[32, 33, 34, 35, 55, 56].map((id) => [id, TIME] as const),
]);

const STYLES = 'xl/styles.xml';

export function zipWithKnownFormats(zip: Uint8Array): Uint8Array {
  const packed = unzipSync(zip, { filter: ({ name }) => name === STYLES })[STYLES];
  if (!packed) return zip;
  const styles = strFromU8(packed);
  const spelledOut = new Set(
    Array.from(styles.matchAll(/numFmt [^<>]*?numFmtId="(\d+)"/g), ([, id]) => id),
  );
  const swapped = styles.replace(/numFmtId="(\d\d)"/g, (attribute, id: string) =>
    spelledOut.has(id) ? attribute : `numFmtId="${westernFormat.get(Number(id)) ?? id}"`,
  );
  if (swapped === styles) return zip;
  return zipSync({ ...unzipSync(zip), [STYLES]: strToU8(swapped) }, { level: 0 });
}

export function compoundWithKnownFormats(file: Uint8Array): Uint8Array {
  const { container, entry, stream } = openCompound(file);
  const spelledOut = new Set<number>();
  let swapped = false;
  // Formats come before the styles that use them.
  for (const { type, body } of recordsOf(stream)) {
    if (type === RECORD.format) spelledOut.add(body.getUint16(0, true));
    if (type !== RECORD.cellStyle) continue;
    const id = body.getUint16(2, true);
    const western = !spelledOut.has(id) && westernFormat.get(id);
    if (western) {
      body.setUint16(2, western, true);
      swapped = true;
    }
  }
  if (!entry || !swapped) return file;
  entry.content = stream;
  return Uint8Array.from(XLSX.CFB.write(container, { type: 'array' }) as ArrayLike<number>);
}
