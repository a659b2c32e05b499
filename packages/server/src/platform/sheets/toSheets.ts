import * as XLSX from '@e965/xlsx';
import { formattedNumber, formattedText } from './formats.ts';
import { withoutStruck, type StrikeFinder } from './strikes.ts';
import type { Cell, Sheet } from './workbook.ts';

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
  const code = String(format ?? 'General');
  return typeof value === 'number'
    ? formattedNumber(value, code, date1904)
    : formattedText(String(value).replaceAll('\0', '').trim(), code);
}

/** Dragging a row or column shut hides it as well as the menu does. */
const hiddenAmong = (lines: (XLSX.RowInfo & XLSX.ColInfo)[] = []): number[] =>
  lines.flatMap((line, index) =>
    line?.hidden || (line?.hpt ?? 1) < 1 || (line?.width ?? 1) < 0.3 ? index : [],
  );

/** Empty cells that only have a style are dropped, however far they reach. */
export function toSheets(book: XLSX.WorkBook, strikesIn?: StrikeFinder): Sheet[] {
  const date1904 = book.Workbook?.WBProps?.date1904 === true;
  return book.SheetNames.map((name, index) => {
    const sheet = book.Sheets[name];
    const data: (XLSX.CellObject | undefined)[][] = sheet?.['!data'] ?? [];
    const strikes = strikesIn?.(index);
    const rows: Cell[][] = [];
    const partlyStruck: Sheet['partlyStruck'] = [];
    const pictureRows = new Set<number>();
    data.forEach((cells, row) =>
      cells?.forEach((stored, column) => {
        if (!stored) return;
        if (isPicture(stored)) return void pictureRows.add(row);
        const cell = toCell(stored, date1904);
        if (cell === null) return;
        const left = strikes?.leftIn(row, column);
        if (left) partlyStruck.push({ row, column });
        (rows[row] ??= [])[column] = withoutStruck(cell, left);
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
      hiddenRows: hiddenAmong(sheet?.['!rows']),
      hiddenColumns: hiddenAmong(sheet?.['!cols']),
      partlyStruck,
      struckByRule: strikes?.byRule,
      pictureRows: [...pictureRows],
    };
  });
}
