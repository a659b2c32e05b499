import * as XLSX from '@e965/xlsx';
import { isCompoundFile, isZip } from '../files/fileTypes.ts';
import { compoundWithKnownFormats, zipWithKnownFormats } from './chineseFormats.ts';
import { decodeText } from './decodeText.ts';
import { SHEET_LIMITS, SPARE_ROWS, tooManyRows, type SheetLimits } from './limits.ts';
import { limitPassedBy } from './measureZip.ts';
import { readHtml } from './readHtml.ts';
import { toSheets } from './toSheets.ts';
import { isWebArchive, pagesOfWebArchive } from './webArchive.ts';
import type { Sheet, Workbook } from './workbook.ts';

const SAVE_AS = '请用 Excel 或 WPS 打开后另存为 .xlsx';
const DAMAGED = `无法读取该文件：它已损坏，或不是 Excel 表格。${SAVE_AS}`;
/** The server walks each merge row by row. */
const MAX_MERGED_ROWS = 5_000_000;

const parse = (content: Uint8Array | string): Workbook => ({
  sheets: toSheets(
    XLSX.read(content, {
      type: typeof content === 'string' ? 'string' : 'array',
      dense: true,
      raw: true,
      cellNF: true,
      cellText: false,
      cellHTML: false,
      cellStyles: true,
      sheetStubs: true,
    }),
  ),
});

function readPages(pages: string[]): Workbook {
  const tables = pages.filter((page) => !/<frameset/i.test(page));
  if (tables.length === 0) return { problem: `该文件只是网页的框架，数据不在其中。${SAVE_AS}` };
  return { sheets: tables.map((page, index) => readHtml(page, `Sheet${index + 1}`)) };
}

function readText(text: string): Workbook {
  if (text.includes('\0')) return { problem: DAMAGED };
  const start = text.trimStart();
  if (isWebArchive(start)) return readPages(pagesOfWebArchive(start));
  if (!start.startsWith('<')) return parse(text);
  return /<(?:html|td|frameset)[\s>]/i.test(start) ? readPages([start]) : parse(start);
}

function readByContent(bytes: Uint8Array, limits: SheetLimits): Workbook {
  if (isCompoundFile(bytes)) return parse(compoundWithKnownFormats(bytes));
  if (!isZip(bytes)) return readText(decodeText(bytes));
  const problem = limitPassedBy(bytes, limits);
  return problem ? { problem } : parse(zipWithKnownFormats(bytes));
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
