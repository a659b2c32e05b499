import { addDays, MAX_IMPORT_ROWS } from '@biopark/domain';
import * as XLSX from '@e965/xlsx';
import { unzipSync } from 'fflate';
import { isCompoundFile, isZip } from '../files/fileTypes.ts';
import { SERIAL_EPOCH, type Cell, type Sheet, type Workbook } from './workbook.ts';

const MAX_UNPACKED_MB = 400;
/** Room for titles, headers, blank lines and totals beside the data. */
const MAX_SHEET_ROWS = MAX_IMPORT_ROWS + 1000;
const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 109_574;

const DAMAGED = '无法读取该文件：它已损坏，或不是 Excel 表格。请用 Excel 或 WPS 打开后另存为 .xlsx';
export const TOO_MANY_ROWS = `表格超过 ${MAX_IMPORT_ROWS} 行，请拆分后分批导入`;

/** Other systems save HTML, XML or delimited text as `.xls`, in whatever encoding they like. */
function decodeText(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder('utf-16le').decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder('utf-16be').decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('gb18030').decode(bytes);
  }
}

function unpackedMegabytes(zip: Uint8Array): number {
  let bytes = 0;
  unzipSync(zip, {
    filter({ originalSize }) {
      bytes += originalSize;
      return false;
    },
  });
  return bytes / 2 ** 20;
}

function numberCell(value: number, format: string, date1904: boolean): Cell {
  if (format === 'General' || format === '@') return value;
  // Quoted text, escapes and [colour] or [locale] parts may hold any letter.
  const code = format.replace(/"[^"]*"|\\.|\[[^\]]*\]|General/gi, '');
  if (/[yd]|mmm/i.test(code) && value >= 1 && value <= LAST_SERIAL) {
    // Counted in days: a local Date would shift with the time zone.
    const days = Math.floor(value + 1e-6) + (date1904 ? DAYS_FROM_1900_TO_1904 : 0);
    return { kind: 'date', date: addDays(SERIAL_EPOCH, days), monthOnly: !/d/i.test(code) };
  }
  return /%|^0{2,}$|h/i.test(code)
    ? { kind: 'formatted', value, shown: String(XLSX.SSF.format(format, value)) }
    : value;
}

function toCell(cell: XLSX.CellObject | undefined, date1904: boolean): Cell | null {
  if (!cell) return null;
  const { t: type, v: value, f: formula, z: format } = cell;
  if (type === 'e')
    return {
      kind: 'unusable',
      shown: XLSX.utils.format_cell(cell) || '#错误',
      problem: '是公式错误，请改正公式',
    };
  if (formula && (type === 'z' || value === undefined))
    return {
      kind: 'unusable',
      shown: `=${formula}`,
      problem: '是没有计算结果的公式，请用 Excel 或 WPS 打开并保存后再导入',
    };
  if (type === 'z' || value === undefined) return null;
  if (typeof value === 'number') return numberCell(value, String(format ?? 'General'), date1904);
  return String(value).replaceAll('\0', '').trim() || null;
}

function toSheets(book: XLSX.WorkBook): Sheet[] {
  const date1904 = book.Workbook?.WBProps?.date1904 === true;
  return book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    const data: (XLSX.CellObject | undefined)[][] = sheet?.['!data'] ?? [];
    return {
      name,
      hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      rows: data.map((row) => row?.map((cell) => toCell(cell, date1904))),
      merges: (sheet?.['!merges'] ?? []).map(({ s, e }) => ({
        top: s.r,
        left: s.c,
        bottom: e.r,
        right: e.c,
      })),
      hiddenRows: (sheet?.['!rows'] ?? []).flatMap((row, rowIndex) =>
        row?.hidden ? [rowIndex] : [],
      ),
    };
  });
}

/** Reads whatever is saved as `.xls` or `.xlsx`, by its content and not its name. */
export function readWorkbook(bytes: Uint8Array): Workbook {
  const options = {
    dense: true,
    raw: true,
    cellNF: true,
    cellText: false,
    cellHTML: false,
    cellStyles: true,
    sheetStubs: true,
  };
  try {
    if (isZip(bytes) && unpackedMegabytes(bytes) > MAX_UNPACKED_MB)
      return { problem: `表格解压后超过 ${MAX_UNPACKED_MB}MB，请拆分后分批导入` };
    const text = isZip(bytes) || isCompoundFile(bytes) ? null : decodeText(bytes);
    if (text?.includes('\0')) return { problem: DAMAGED };
    const book =
      text === null
        ? XLSX.read(bytes, { ...options, type: 'array' })
        : XLSX.read(text.trimStart().startsWith('<') ? text.trimStart() : text, {
            ...options,
            type: 'string',
          });
    const sheets = toSheets(book);
    const filledRows = sheets.reduce(
      (count, { rows }) => count + rows.filter((row) => row?.some((cell) => cell !== null)).length,
      0,
    );
    return filledRows > MAX_SHEET_ROWS ? { problem: TOO_MANY_ROWS } : { sheets };
  } catch (error) {
    return {
      problem: /password|encrypt/i.test(String(error))
        ? '文件已加密，请去掉打开密码后再导入'
        : DAMAGED,
    };
  }
}
