import { toHalfWidth, type Reading } from '../text/text.ts';

// Decimals stay text, and arithmetic on them is done on digits: 1.005 has no exact binary form.

/** A Chinese keyboard types 。 for the point and may widen every sign. */
export const normalizeDecimalInput = (text: string): string =>
  toHalfWidth(text).replaceAll('。', '.').replace(/[−–—]/g, '-');

const DECIMAL =
  /^([+-]?)(\d+|\d{1,3}(?:,\d{3})+|\d{1,3}(?: \d{3})+)?(?:\.(\d*))?(?:e([+-]?\d{1,2}))?$/i;

function join(negative: boolean, whole: string, fraction: string): string {
  const digits = (whole.replace(/^0+/, '') || '0') + `.${fraction}`.replace(/\.?0*$/, '');
  return negative && digits !== '0' ? `-${digits}` : digits;
}

function split(decimal: string): { negative: boolean; whole: string; fraction: string } {
  const [whole = '', fraction = ''] = decimal.replace('-', '').split('.');
  return { negative: decimal.startsWith('-'), whole, fraction };
}

/** Multiplies by a power of ten. */
export function shiftDecimal(decimal: string, places: number): string {
  const { negative, whole, fraction } = split(decimal);
  const padding = '0'.repeat(Math.abs(places));
  const digits = padding + whole + fraction + padding;
  const point = padding.length + whole.length + places;
  return join(negative, digits.slice(0, point), digits.slice(point));
}

/** Reads a typed number into its shortest form: `"1,234.50"` gives `"1234.5"`. */
export function parseDecimal(text: string): Reading<string> {
  const typed = normalizeDecimalInput(text);
  const [, sign, whole = '', fraction = '', exponent = '0'] = DECIMAL.exec(typed) ?? [];
  if (whole + fraction === '' || /^0\d*[, ]/.test(whole)) {
    const misplacedComma = /^[-+\d. ]*,[\d,.]*$/.test(typed);
    return { problem: misplacedComma ? '的逗号不是千位分隔符，小数点请写作“.”' : '不是数字' };
  }
  const plain = join(sign === '-', whole.replace(/[, ]/g, ''), fraction);
  return { value: exponent === '0' ? plain : shiftDecimal(plain, Number(exponent)) };
}

export const decimalPlaces = (decimal: string): number => split(decimal).fraction.length;

/** Rounds half away from zero. */
export function roundDecimal(decimal: string, places: number): string {
  const { negative, whole, fraction } = split(decimal);
  if (fraction.length <= places) return decimal;
  const carry = fraction.charAt(places) >= '5' ? 1n : 0n;
  const units = BigInt(whole + fraction.slice(0, places)) + carry;
  return shiftDecimal(`${negative ? '-' : ''}${units}`, -places);
}

/** `"1234.50"` gives `"1,234.50"`. */
export const groupDigits = (decimal: string): string =>
  decimal.replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
