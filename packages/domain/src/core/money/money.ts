import { groupDigits, roundDecimal, shiftDecimal } from './decimal.ts';

/** A decimal string in the screen's unit, such as `"1234.50"`. */
export type Money = string;

export type MoneyUnit = '元' | '万元';

const FEN_PLACES: Record<MoneyUnit, number> = { 元: 2, 万元: 6 };

/** The largest single amount, in yuan. Sums of such amounts stay exact as integer fen. */
export const MAX_AMOUNT = 999_999_999.99;

/** Rounds half up to the fen. */
export const toFen = (amount: Money, unit: MoneyUnit = '元'): number =>
  // Nearly every amount is whole fen already, and an import has hundreds of thousands.
  unit === '元' && /^\d+\.\d\d$/.test(amount)
    ? Number(amount.replace('.', ''))
    : Number(roundDecimal(shiftDecimal(amount, FEN_PLACES[unit]), 0));

/** Yuan always have two decimals; ten-thousands have as many as they need. */
export function fromFen(fen: number, unit: MoneyUnit = '元'): Money {
  if (unit === '万元') return shiftDecimal(String(fen), -FEN_PLACES[unit]);
  const digits = String(Math.abs(fen)).padStart(3, '0');
  return `${fen < 0 ? '-' : ''}${digits.slice(0, -2)}.${digits.slice(-2)}`;
}

/** Such as `1,234.50 元`. */
export const inYuan = (amount: Money): string => `${groupDigits(amount)} 元`;
