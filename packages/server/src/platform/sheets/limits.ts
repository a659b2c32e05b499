import { MAX_IMPORT_ROWS } from '@biopark/domain/internal';

export interface SheetLimits {
  rows: number;
  unpackedMegabytes: number;
}

export const SHEET_LIMITS: SheetLimits = { rows: MAX_IMPORT_ROWS, unpackedMegabytes: 400 };

/** Room for titles, headers and totals beside the data. */
export const SPARE_ROWS = 1000;

export const tooManyRows = (rows: number): string => `表格超过 ${rows} 行，请拆分后分批导入`;
