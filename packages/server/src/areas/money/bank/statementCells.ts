import {
  parseDecimal,
  roundDecimal,
  toHalfWidth,
  type CalendarDate,
} from '@biopark/domain/internal';
import { dateCell, textCell } from '../../../platform/imports/cellTypes.ts';
import type { CellType } from '../../../platform/imports/columns.ts';
import { refined } from '../../../platform/imports/refined.ts';
import { isFormatted } from '../../../platform/imports/shownFigure.ts';
import { textOf, type Cell } from '../../../platform/sheets/workbook.ts';

/** `20260803102030`, `20260803 102030` and `2026-08-03-10.20.30`, which only banks write. */
const DAY_WITH_TIME = /^(\d{8}|\d{4}-\d\d-\d\d)[- ]?[012]\d[:.]?[0-5]\d[:.]?[0-5]\d(?:\.\d+)?$/;

const numberIn = (cell: Cell) => (isFormatted(cell) ? cell.value : cell);

export const dayCell = (today: CalendarDate): CellType<CalendarDate> =>
  refined(
    {
      ...dateCell,
      read: (cell) => dateCell.read(DAY_WITH_TIME.exec(textOf(numberIn(cell)))?.[1] ?? cell, 0),
    },
    (day) => (day > today ? { problem: '晚于今天，请核对' } : { value: day }),
    String,
  );

/** A figure that is only compared, such as the balance. It may be of any size, and is never at fault. */
export const comparedCell: CellType<string> = {
  ...textCell(Infinity),
  read(cell) {
    const text = toHalfWidth(textOf(numberIn(cell))).replace(/^\+|[¥\s]/g, '');
    const { value } = parseDecimal(text);
    return { value: value ? roundDecimal(value, 2) : text.slice(0, 40) };
  },
};

/** Stands for a number whose last digits a spreadsheet program has lost. */
export const ROUNDED = '（已被表格改写）';

const code = textCell(64);

/** An account or a reference. Rounded, it would match other numbers, so the line goes without it. */
export const longNumberCell: CellType<string> = {
  ...code,
  read(cell) {
    const number = numberIn(cell);
    if (typeof number === 'number' && number >= 1e15) return { value: ROUNDED };
    if (!/^\d(\.\d+)?E\+\d+$/i.test(textOf(cell))) return code.read(cell, 0);
    return { value: typeof number === 'number' ? textOf(number) : ROUNDED };
  },
};

/** What a payer wrote is no reason to turn their money away, so a long text is only cut. */
export const remarkCell = (maxLength: number): CellType<string> => ({
  ...textCell(maxLength),
  read: (cell) => ({
    value: Array.from(textOf(cell).replace(/\s+/g, ' ')).slice(0, maxLength).join(''),
  }),
});

const FOREIGN = /[美欧港日澳加韩新]元|港币|英镑|法郎|usd|eur|hkd|jpy|gbp|chf|aud|cad|sgd/i;

export const currencyCell = refined(
  remarkCell(20),
  (name) =>
    FOREIGN.test(name) ? { problem: '是外币，只能导入人民币账户的流水' } : { value: name },
  String,
);
