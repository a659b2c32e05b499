import { Unzip, UnzipInflate } from 'fflate';
import { SPARE_ROWS, tooManyRows, type SheetLimits } from './limits.ts';

/** Deflate packs about 1000 to 1 at best, so one step never unpacks much. */
const STEP_BYTES = 16_384;
const END_OF_VALUE_OR_ROW = /<\/(?:\w+:)?(v|is|row)>/g;

/**
 * Says which limit a zipped workbook passes, as soon as it does. It unpacks without keeping
 * anything, since the sizes that a zip declares may be wrong.
 */
export function limitPassedBy(zip: Uint8Array, limits: SheetLimits): string | undefined {
  const decoder = new TextDecoder();
  let bytes = 0;
  let rows = 0;
  let filled = false;

  function countRows(chunk: Uint8Array) {
    for (const [, tag] of decoder.decode(chunk).matchAll(END_OF_VALUE_OR_ROW)) {
      if (tag === 'row' && filled) rows++;
      filled = tag !== 'row';
    }
  }

  const unzip = new Unzip((entry) => {
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      bytes += chunk.length;
      if (entry.name.includes('worksheets/')) countRows(chunk);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < zip.length; start += STEP_BYTES) {
    unzip.push(zip.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= zip.length);
    if (bytes > limits.unpackedMegabytes * 2 ** 20)
      return `表格解压后超过 ${limits.unpackedMegabytes}MB，请拆分后分批导入`;
    if (rows > limits.rows + SPARE_ROWS) return tooManyRows(limits.rows);
  }
  return undefined;
}
