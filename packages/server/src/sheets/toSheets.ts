import { addDays } from '@biopark/domain';
import * as XLSX from '@e965/xlsx';
import { SERIAL_EPOCH, textOf, type Cell, type Sheet } from './workbook.ts';

const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 109_574;

/** `0.00"万元"` only labels the value. `0\.0,"万"` and `0!.0000"万"` scale what is shown instead. */
function labelledUnit(format: string): string | undefined {
  const scales = /[\\!]\.|"\."|[0#],(?![0#])/.test(format);
  return scales
    ? undefined
    : /[千万萬亿][元吨度]?|美元|港[元币]|欧元/.exec(format.replace(/["\\]/g, ''))?.[0];
}

function timeOf(serial: number): { time?: string } {
  const seconds = Math.round((serial % 1) * 86_400) % 86_400;
  const time = new Date(seconds * 1000).toISOString().slice(11, 16);
  return time === '00:00' ? {} : { time };
}

function numberCell(value: number, format: string, date1904: boolean): Cell {
  if (format === 'General' || format === '@') return value;
  // Quoted text, escapes and [colour] or [locale] parts may hold any letter.
  const code = format.replace(/"[^"]*"|\\.|\[[^\]]*\]|General/gi, '');
  if (/[yd]|mmm|^m+月?(;@)?$/i.test(code) && value >= 1 && value <= LAST_SERIAL) {
    // Counted in days: a local Date would shift with the time zone.
    const days = Math.floor(value + 1e-6) + (date1904 ? DAYS_FROM_1900_TO_1904 : 0);
    return {
      kind: 'date',
      date: addDays(SERIAL_EPOCH, days),
      monthOnly: !/d/i.test(code),
      ...timeOf(value),
    };
  }
  const unit = labelledUnit(format);
  if (unit) return { kind: 'formatted', value, shown: textOf(value) + unit };
  return /%|^0{2,}$|h/i.test(code)
    ? { kind: 'formatted', value, shown: String(XLSX.SSF.format(format, value)) }
    : value;
}

/** WPS keeps a picture in a cell as a formula. */
const isPicture = ({ f: formula, v: value }: XLSX.CellObject) =>
  /^=?(?:_xlfn\.)?DISPIMG\(/.test(formula ?? (typeof value === 'string' ? value : ''));

function toCell(cell: XLSX.CellObject, date1904: boolean): Cell | null {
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

/** Empty cells that only have a style are dropped, however far they reach. */
export function toSheets(book: XLSX.WorkBook): Sheet[] {
  const date1904 = book.Workbook?.WBProps?.date1904 === true;
  return book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    const data: (XLSX.CellObject | undefined)[][] = sheet?.['!data'] ?? [];
    const rows: Cell[][] = [];
    const pictureRows = new Set<number>();
    data.forEach((cells, row) =>
      cells?.forEach((stored, column) => {
        if (!stored) return;
        if (isPicture(stored)) return void pictureRows.add(row);
        const cell = toCell(stored, date1904);
        if (cell !== null) (rows[row] ??= [])[column] = cell;
      }),
    );
    return {
      name,
      hidden: Boolean(book.Workbook?.Sheets?.[index]?.Hidden),
      rows,
      merges: (sheet?.['!merges'] ?? []).map(({ s, e }) => ({
        top: s.r,
        left: s.c,
        bottom: e.r,
        right: e.c,
      })),
      hiddenRows: (sheet?.['!rows'] ?? []).flatMap((row, rowIndex) =>
        row?.hidden ? [rowIndex] : [],
      ),
      pictureRows: [...pictureRows],
    };
  });
}
