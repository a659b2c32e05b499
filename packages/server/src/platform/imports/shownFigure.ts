import { shiftDecimal, toHalfWidth } from '@biopark/domain/internal';
import { textOf, type Cell } from '../sheets/workbook.ts';

export type Formatted = Extract<Cell, { kind: 'formatted' }>;

export const isFormatted = (cell: Cell): cell is Formatted =>
  typeof cell === 'object' && cell.kind === 'formatted';

/** The number itself, if its format only pads it, groups it or gives it a yuan sign. */
export function plainNumber(cell: Cell): number | undefined {
  if (!isFormatted(cell)) return typeof cell === 'number' ? cell : undefined;
  const bare = cell.shown.replace(/[¥￥,\s]/g, '');
  // Accounts show a dash or nothing for 0.
  const isPlain = cell.value === 0 ? /^[-–—0.]*$/.test(bare) : Number(bare) === cell.value;
  return isPlain ? cell.value : undefined;
}

const ONE_FIGURE = /^([^\d]*?)(\d[\d, ]*?|(?=\.\d))(?:\.(\d*))?(?:E([-+]\d+))?([^\d.]*|\s*m[23])$/i;

/** What a formatted number shows: one figure, with any words and signs around it. */
export function shownFigure({ value, shown }: Formatted) {
  const [, before, whole = '', fraction = '', exponent = '0', after = ''] =
    ONE_FIGURE.exec(toHalfWidth(shown)) ?? [];
  if (before === undefined) return undefined;
  const figure = Number(`0${whole.replace(/[, ]/g, '')}.${fraction}e${exponent}`);
  const halfStep = 0.500_001 * 10 ** (Number(exponent) - fraction.length);
  const size = Math.abs(value);
  return {
    before: before.trim(),
    after: after.trim(),
    /** Whether the figure is the value, rounded, with its point moved left by `places`. */
    fits: (places: number) => Math.abs(size / 10 ** places - figure) <= halfStep,
    /** The figure as it would be without rounding. */
    inFull: (places: number) =>
      shiftDecimal(size < 1e-6 ? size.toFixed(12) : textOf(size), -places),
  };
}
