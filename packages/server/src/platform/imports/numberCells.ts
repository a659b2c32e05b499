import {
  fromFen,
  MAX_AMOUNT,
  parseDecimal,
  roundDecimal,
  shiftDecimal,
  toFen,
  toHalfWidth,
  type Money,
  type Reading,
} from '@biopark/domain/internal';
import { textOf, type Cell } from '../sheets/workbook.ts';
import type { CellType } from './columns.ts';
import { isFormatted, plainNumber, shownFigure, type Formatted } from './shownFigure.ts';
import { spellingKey } from './spellingKey.ts';

type Units = Record<string, number>;

const YUAN_SIGN = /^([-(]?)\s*(?:cn¥|¥|rmb|cny|人民币)\s*/i;
const FOREIGN_MONEY =
  /(?!¥)\p{Sc}|jp¥|[美欧港日澳加韩新]元|港币|台币|英镑|円|usd|eur|hkd|jpy|gbp|chf|[acs][uag]d|twd|krw/iu;

/** The text of a number that needs no rounding, scaling or refusal, as most in a long sheet are. */
function plainFigure(cell: Cell, scale: number): string | undefined {
  const text = scale === 0 ? String(plainNumber(cell)) : '';
  return /^\d{1,8}(\.\d\d?)?$/.test(text) ? text : undefined;
}

/** The longest unit that a text ends in. */
const unitAtEnd = (text: string, units: Units): string | undefined =>
  Object.keys(units)
    .filter((name) => text.toLowerCase().endsWith(name))
    .sort((a, b) => b.length - a.length)[0];

function readText(typed: string, units: Units, headerScale: number): Reading<string> {
  const halfWidth = toHalfWidth(typed).replace(/^'/, '');
  if (FOREIGN_MONEY.test(halfWidth)) return { problem: '是外币，请按人民币填写，或改正单元格格式' };
  const text = (Object.hasOwn(units, '元') ? halfWidth.replace(YUAN_SIGN, '$1') : halfWidth)
    .replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2')
    .replace(/\D+$/, spellingKey);
  const unit = unitAtEnd(text, units);
  const reading = parseDecimal(unit ? text.slice(0, -unit.length) : text);
  if (reading.value === undefined) return reading;
  const value = shiftDecimal(reading.value, unit ? (units[unit] ?? 0) : headerScale);
  if (value.startsWith('-')) return { problem: '不能为负数' };
  return Number(value) > MAX_AMOUNT ? { problem: '过大，请核对' } : { value };
}

/**
 * Reads what is shown, with the digits that rounding hides. A format may move the point, as
 * `0\.0,` shows 12000 as 1.2, only as far as a unit in the cell or the header accounts for.
 */
function readFormatted(cell: Formatted, units: Units, headerScale: number): Reading<string> {
  if (cell.value < 0) return { problem: '不能为负数' };
  const figure = shownFigure(cell);
  if (!figure || /[%:]/.test(cell.shown)) return { problem: '不是数字' };
  // A price may say what it is for, as in 元/小时.
  const after = spellingKey(figure.after).replace(/(元)\/.+/, '$1');
  const unit = unitAtEnd(after, units);
  const scale = unit ? (units[unit] ?? 0) : headerScale;
  const places = [0, scale, scale - headerScale].find(figure.fits);
  const reading = readText(figure.before + figure.inFull(places ?? 0) + after, units, headerScale);
  return places === undefined && reading.problem === undefined
    ? {
        problem: `是单元格格式缩放后的样子，实际是 ${textOf(cell.value)}，请把格式改为“常规”后核对`,
      }
    : reading;
}

/** Reads a number with the unit that its text, its format or its header names. */
function readMeasure(cell: Cell, units: Units, headerScale: number): Reading<string> {
  const plain = plainNumber(cell);
  if (plain === undefined && isFormatted(cell)) return readFormatted(cell, units, headerScale);
  if (plain === undefined && typeof cell === 'object') return { problem: '不是数字' };
  return readText(textOf(plain ?? cell), units, headerScale);
}

const moneyUnits = {
  元: 0,
  圆: 0,
  元整: 0,
  人民币: 0,
  人民币元: 0,
  rmb: 0,
  cny: 0,
  '¥': 0,
  千元: 3,
  万元: 4,
  万: 4,
  万元整: 4,
  亿元: 8,
  yuan: 0,
  分: -2,
};

/** In yuan, rounded half up to the fen. */
export const amountCell: CellType<Money> = {
  written: 'amount',
  width: 14,
  unit: '元',
  units: moneyUnits,
  show: String,
  read(cell, scale) {
    const figure = plainFigure(cell, scale);
    if (figure) return { value: Number(figure).toFixed(2) };
    const reading = readMeasure(cell, moneyUnits, scale);
    return reading.value === undefined ? reading : { value: fromFen(toFen(reading.value)) };
  },
};

const MINUS = /^(\D*?)[-−]|-$|^\((.*)\)$/;

function withoutSign(cell: Cell): Cell {
  const bare = (text: string) => toHalfWidth(text).replace(MINUS, '$1$2').replace(/^\+/, '');
  if (isFormatted(cell)) return { ...cell, value: Math.abs(cell.value), shown: bare(cell.shown) };
  if (typeof cell === 'number') return Math.abs(cell);
  return typeof cell === 'string' ? bare(cell) : cell;
}

/** An amount that may be below 0: with a minus at either end, or in brackets. */
export const signedAmountCell: CellType<Money> = {
  ...amountCell,
  read(cell, scale) {
    const negative = MINUS.test(toHalfWidth(textOf(isFormatted(cell) ? cell.value : cell)));
    const reading = amountCell.read(withoutSign(cell), scale);
    return negative && reading.value !== undefined
      ? { value: fromFen(-toFen(reading.value)) }
      : reading;
  },
};

const unitSpellings: Record<string, Record<string, number>> = {
  吨: { 吨: 0, t: 0, 方: 0, 立方: 0, 立方米: 0, m3: 0, 千吨: 3, 万吨: 4, 升: -3, l: -3 },
  度: { 度: 0, 千瓦时: 0, kwh: 0, 'kw·h': 0, 'kw.h': 0, 万度: 4, 万千瓦时: 4, mwh: 3 },
  小时: { 小时: 0, 时: 0, h: 0 },
  平方米: { 平方米: 0, 平米: 0, 平方: 0, 平: 0, m2: 0, sqm: 0 },
};

export function quantityCell(
  unit: string,
  places: number,
  spellings: Units = unitSpellings[unit] ?? { [unit]: 0 },
): CellType<string> {
  const units = { 万: 4, ...spellings };
  return {
    written: 'number',
    width: 12,
    unit,
    units,
    show: String,
    read(cell, scale) {
      const figure = places >= 2 && plainFigure(cell, scale);
      if (figure) return { value: figure };
      const reading = readMeasure(cell, units, scale);
      return reading.value === undefined ? reading : { value: roundDecimal(reading.value, places) };
    },
  };
}
