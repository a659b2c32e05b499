import * as XLSX from '@e965/xlsx';
import { isCompoundFile, isZip } from '../files/fileTypes.ts';
import { compoundWithKnownFormats, zipWithKnownFormats } from './chineseFormats.ts';
import { decodeText } from './decodeText.ts';
import { SHEET_LIMITS, SPARE_ROWS, tooManyRows, type SheetLimits } from './limits.ts';
import { measureZip } from './measureZip.ts';
import { dropStandInResults } from './standInResults.ts';
import type { StrikeFinder } from './strikes.ts';
import { strikesInXls } from './strikesInXls.ts';
import { strikesInXlsx } from './strikesInXlsx.ts';
import { strikesInXml } from './strikesInXml.ts';
import { toSheets } from './toSheets.ts';
import { isWebArchive, partsOfWebArchive, readWebPages } from './webPages.ts';
import type { Sheet, Workbook } from './workbook.ts';

const SAVE_AS = '请用 Excel 或 WPS 打开后另存为 .xlsx';
const DAMAGED = `无法读取该文件：它已损坏，或不是 Excel 表格。${SAVE_AS}`;
/** The server walks each merge row by row. */
const MAX_MERGED_ROWS = 5_000_000;

/** Banks put tabs around long numbers, so many that the parser would take tabs for the separator. */
function separatorOf(text: string): string | undefined {
  const start = text.slice(0, 20_000);
  const padding = start.match(/(?<=,"?)\t|\t(?="?,)/g)?.length ?? 0;
  return padding > 0 && padding * 3 >= (start.match(/\t/g)?.length ?? 0) ? ',' : undefined;
}

const open = (content: Uint8Array | string, separator?: string): XLSX.WorkBook =>
  XLSX.read(content, {
    FS: separator,
    type: typeof content === 'string' ? 'string' : 'array',
    dense: true,
    raw: true,
    cellNF: true,
    cellText: false,
    cellHTML: false,
    cellStyles: true,
    sheetStubs: true,
  });

const parse = (content: Uint8Array | string, strikesIn?: StrikeFinder): Sheet[] =>
  toSheets(open(content), strikesIn);

/** Exporters write `="0203"` to keep the zero, and a spreadsheet shows 0203. */
function withQuotedText(sheet: Sheet): Sheet {
  for (const row of sheet.rows)
    row?.forEach((cell, column) => {
      if (typeof cell === 'string' && cell.startsWith('="') && /^="(?:[^"]|"")*"$/.test(cell))
        row[column] = cell.slice(2, -1).replaceAll('""', '"').trim() || null;
    });
  return sheet;
}

function readPages(sheets: Sheet[]): Workbook {
  return sheets.length > 0
    ? { sheets: sheets.map(withQuotedText) }
    : { problem: `该文件只是网页的框架，数据不在其中。${SAVE_AS}` };
}

function readText(text: string): Workbook {
  if (text.includes('\0')) return { problem: DAMAGED };
  const start = text.trimStart();
  if (isWebArchive(start)) return readPages(readWebPages(partsOfWebArchive(start)));
  if (!start.startsWith('<'))
    return { sheets: toSheets(open(text, separatorOf(text))).map(withQuotedText) };
  if (/<(?:html|td|frameset)[\s>]/i.test(start))
    return readPages(readWebPages({ pages: [{ html: start }], css: '' }));
  // The named format shows the reader's own currency, which the parser takes for dollars.
  const xml = start.replaceAll('Format="Currency"', 'Format="Standard"');
  return { sheets: parse(xml, strikesInXml(xml)) };
}

function readByContent(bytes: Uint8Array, limits: SheetLimits): Workbook {
  if (isCompoundFile(bytes))
    return { sheets: parse(compoundWithKnownFormats(bytes), strikesInXls(bytes)) };
  if (!isZip(bytes)) return readText(decodeText(bytes));
  const { problem, hasStrikes, lacksResults = false } = measureZip(bytes, limits);
  if (problem) return { problem };
  const book = open(zipWithKnownFormats(bytes));
  dropStandInResults(book, lacksResults);
  return { sheets: toSheets(book, hasStrikes ? strikesInXlsx(bytes) : undefined) };
}

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);

const filledRows = ({ rows }: Sheet) =>
  rows.filter((row) => row?.some((cell) => cell !== null)).length;

const mergedRows = ({ rows, merges }: Sheet) =>
  sum(merges.map(({ top, bottom }) => Math.max(0, Math.min(bottom, rows.length) - top)));

/** Reads whatever is saved as `.xls` or `.xlsx`, by its content and not its name. */
export function readWorkbook(bytes: Uint8Array, limits = SHEET_LIMITS): Workbook {
  try {
    const workbook = readByContent(bytes, limits);
    const { sheets = [] } = workbook;
    if (sum(sheets.map(filledRows)) > limits.rows + SPARE_ROWS)
      return { problem: tooManyRows(limits.rows) };
    return sum(sheets.map(mergedRows)) > MAX_MERGED_ROWS
      ? { problem: '表格的合并单元格过多，请取消合并后再导入' }
      : workbook;
  } catch (error) {
    return {
      problem: /password|encrypt/i.test(String(error))
        ? '文件已加密，请去掉打开密码后再导入'
        : DAMAGED,
    };
  }
}
