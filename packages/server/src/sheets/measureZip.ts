import { Unzip, UnzipInflate } from 'fflate';
import { SPARE_ROWS, tooManyRows, type SheetLimits } from './limits.ts';

/** Deflate packs about 1000 to 1 at best, so one step never unpacks much. */
const STEP_BYTES = 16_384;
const END_OF_VALUE_OR_ROW = /<\/(?:\w+:)?(v|is|row)>/g;
/** A tag may lie across two chunks. */
const TAG_LENGTH = 32;
const STRIKE = /[<:]strike(?:\s*\/?>|\s+val=["'](?:1|true))/;

interface Survey {
  /** The limit that the workbook passes. */
  problem?: string;
  /** Few workbooks have a struck font, and only those need reading a second time. */
  hasStrikes?: boolean;
}

/**
 * Stops as soon as a zipped workbook passes a limit. It unpacks without keeping anything, since
 * the sizes that a zip declares may be wrong.
 */
export function measureZip(zip: Uint8Array, limits: SheetLimits): Survey {
  const decoder = new TextDecoder();
  let bytes = 0;
  let rows = 0;
  let filled = false;
  let hasStrikes = false;

  function countRows(xml: string) {
    for (const [, tag] of xml.matchAll(END_OF_VALUE_OR_ROW)) {
      if (tag === 'row' && filled) rows++;
      filled = tag !== 'row';
    }
  }

  const unzip = new Unzip((entry) => {
    let tail = '';
    entry.ondata = (error, chunk) => {
      if (error) throw error;
      bytes += chunk.length;
      if (!entry.name.endsWith('.xml')) return;
      const xml = decoder.decode(chunk);
      if (entry.name.includes('worksheets/')) countRows(xml);
      hasStrikes ||= STRIKE.test(xml) || STRIKE.test(tail + xml.slice(0, TAG_LENGTH));
      tail = (tail + xml.slice(-TAG_LENGTH)).slice(-TAG_LENGTH);
    };
    entry.start();
  });
  unzip.register(UnzipInflate);

  for (let start = 0; start < zip.length; start += STEP_BYTES) {
    unzip.push(zip.subarray(start, start + STEP_BYTES), start + STEP_BYTES >= zip.length);
    if (bytes > limits.unpackedMegabytes * 2 ** 20)
      return { problem: `表格解压后超过 ${limits.unpackedMegabytes}MB，请拆分后分批导入` };
    if (rows > limits.rows + SPARE_ROWS) return { problem: tooManyRows(limits.rows) };
  }
  return { hasStrikes };
}
