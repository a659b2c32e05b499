import { Unzip, UnzipInflate } from 'fflate';
import { SPARE_ROWS, tooManyRows, type SheetLimits } from './limits.ts';

/** Deflate packs about 1000 to 1 at best, so one step never unpacks much. */
const STEP_BYTES = 16_384;
const END_OF_VALUE_OR_ROW = /<\/(?:\w+:)?(v|is|row)>/g;
/** What is searched for may lie across two chunks. */
const OVERLAP = 1024;
const STRIKE = /[<:]strike(?:\s*\/?>|\s+val=["'](?:1|true))/;
const FORMULA_WITHOUT_RESULT = /<c(?: [rs]="\w+")*><f[^<]*<\/f>(?:<v ?\/>|<v><\/v>)?<\/c>/;

interface Survey {
  /** The limit that the workbook passes. */
  problem?: string;
  /** Few workbooks have a struck font, and only those need reading a second time. */
  hasStrikes?: boolean;
  /** Some formula was saved without its result. */
  lacksResults?: boolean;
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
  let lacksResults = false;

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
      const text = tail + xml;
      hasStrikes ||= text.includes('strike') && STRIKE.test(text);
      lacksResults ||= text.includes('</f>') && FORMULA_WITHOUT_RESULT.test(text);
      tail = text.slice(-OVERLAP);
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
  return { hasStrikes, lacksResults };
}
