import type { CalendarDate } from '@biopark/domain/internal';

/** A cell as the file holds it. Plain data, since it crosses from the parsing process. */
export type Cell =
  | string
  | number
  /** A number that its format shows otherwise: padded, rounded, scaled or with a unit. */
  | { kind: 'formatted'; value: number; shown: string }
  /** `monthOnly` when the format shows no day. `time` is `HH:mm`, and left out at midnight. */
  | { kind: 'date'; date: CalendarDate; monthOnly: boolean; time?: string }
  | { kind: 'unusable'; shown: string; problem: string; struck?: true };

/** Rows and columns count from 0, and both ends are included. */
export interface Merge {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

export interface Sheet {
  name: string;
  hidden: boolean;
  rows: ((Cell | null | undefined)[] | null | undefined)[];
  merges: Merge[];
  hiddenRows: number[];
  hiddenColumns: number[];
  /** Cells that are read without some struck-out text. */
  partlyStruck: { row: number; column: number }[];
  /** A conditional format strikes cells out, and the file does not say which. */
  struckByRule?: boolean;
  /** Rows with a picture inside a cell. The cell counts as empty. */
  pictureRows?: number[];
}

/** The sheets, or why the file cannot be read. */
export type Workbook = { sheets: Sheet[]; problem?: never } | { sheets?: never; problem: string };

export function textOf(cell: Cell): string {
  if (typeof cell === 'string') return cell;
  if (typeof cell === 'number') return String(Number(cell.toPrecision(15)));
  return cell.kind === 'date' ? cell.date : cell.shown;
}

export const isStruck = (cell: Cell | null | undefined): boolean =>
  typeof cell === 'object' && cell?.kind === 'unusable' && cell.struck === true;

/** The day before serial 1, counting the 29 February 1900 that spreadsheets believe in. */
export const SERIAL_EPOCH: CalendarDate = '1899-12-30';

export type WrittenKind = 'text' | 'amount' | 'number' | 'date';

export const numberFormats: Record<WrittenKind, string> = {
  text: '@',
  amount: '#,##0.00',
  number: 'General',
  date: 'yyyy-mm-dd',
};

/** A string is always written as text, so a name that starts with `=` never becomes a formula. */
export type WrittenCell = string | number | null;

export interface SheetToWrite {
  name: string;
  columns: { header: string; width: number; kind: WrittenKind; note?: string }[];
  /** Dates are serial numbers. */
  rows: AsyncIterable<WrittenCell[]> | Iterable<WrittenCell[]>;
}
