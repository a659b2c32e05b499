import {
  addDays,
  countCharacters,
  endOfMonth,
  formatPeriod,
  fromFen,
  MAX_AMOUNT,
  parseDate,
  parseDecimal,
  parsePeriod,
  roundDecimal,
  shiftDecimal,
  startOfMonth,
  toFen,
  toHalfWidth,
  type CalendarDate,
  type Company,
  type Money,
  type Period,
  type Reading,
} from '@biopark/domain';
import { SERIAL_EPOCH, textOf, type Cell } from '../sheets/workbook.ts';
import type { CellType } from './columns.ts';
import type { CompanyFinder } from './companyFinder.ts';
import { spellingKey } from './spellingKey.ts';

/** 1990 to 2099. A number in this range that stands for a date has only lost its format. */
const isSerial = (number: number) => number >= 32_874 && number < 73_051;

export const textCell = (maxLength: number): CellType<string> => ({
  written: 'text',
  width: 14,
  freeText: true,
  show: String,
  read(cell) {
    if (typeof cell === 'object' && cell.kind === 'date')
      return { problem: '被表格自动转成了日期，请把该列设为文本后重新填写' };
    const number = typeof cell === 'object' && cell.kind === 'formatted' ? cell.value : cell;
    if (typeof number === 'number' && Math.abs(number) >= 1e15)
      return { problem: '是超过 15 位的数字，末尾已被表格改写，请把该列设为文本后重新填写' };
    if (typeof cell === 'string' && /^\d\.\d+E\+\d\d$/i.test(cell))
      return { problem: '已被表格改写成科学计数法，请把该列设为文本后重新填写' };
    const value = textOf(cell)
      .replace(/[０-９Ａ-Ｚａ-ｚ－]|[\u200b\ufeff]/g, toHalfWidth)
      .replace(/\s+/g, ' ')
      .replace(/^'/, '');
    return countCharacters(value) > maxLength ? { problem: `超过 ${maxLength} 个字` } : { value };
  },
});

/** The text of a number that needs no rounding, scaling or refusal, as most in a long sheet are. */
function plainFigure(cell: Cell, scale: number): string | undefined {
  const text = typeof cell === 'number' && scale === 0 ? String(cell) : '';
  return /^\d{1,8}(\.\d\d?)?$/.test(text) ? text : undefined;
}

/** Reads a number with the unit that its text or its header names. */
function readMeasure(
  cell: Cell,
  units: Record<string, number>,
  headerScale: number,
): Reading<string> {
  if (typeof cell === 'object' && (cell.kind !== 'formatted' || /[%:]/.test(cell.shown)))
    return { problem: '不是数字' };
  const text = toHalfWidth(textOf(cell))
    .replace(/^'/, '')
    .replace(/^\((.*)\)$|^(.*\d)-$/, '-$1$2')
    .replace(/\D+$/, spellingKey);
  const unit = Object.keys(units)
    .filter((name) => text.toLowerCase().endsWith(name))
    .sort((a, b) => b.length - a.length)[0];
  const reading = parseDecimal(unit ? text.slice(0, -unit.length) : text);
  if (reading.value === undefined) return reading;
  const value = shiftDecimal(reading.value, unit ? (units[unit] ?? 0) : headerScale);
  if (value.startsWith('-')) return { problem: '不能为负数' };
  return Number(value) > MAX_AMOUNT ? { problem: '过大，请核对' } : { value };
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
    const bare =
      typeof cell === 'string'
        ? toHalfWidth(cell).replace(/^([-(]?)(?:¥|rmb|cny|人民币)\s*/i, '$1')
        : cell;
    const reading = readMeasure(bare, moneyUnits, scale);
    return reading.value === undefined ? reading : { value: fromFen(toFen(reading.value)) };
  },
};

const unitSpellings: Record<string, Record<string, number>> = {
  吨: { 吨: 0, t: 0, 方: 0, 立方: 0, 立方米: 0, m3: 0, 千吨: 3, 万吨: 4, 升: -3, l: -3 },
  度: { 度: 0, 千瓦时: 0, kwh: 0, 'kw·h': 0, 'kw.h': 0, 万度: 4, 万千瓦时: 4, mwh: 3 },
  小时: { 小时: 0, 时: 0, h: 0 },
  平方米: { 平方米: 0, 平米: 0, 平方: 0, m2: 0 },
};

export function quantityCell(unit: string, places: number): CellType<string> {
  const units = { 万: 4, ...(unitSpellings[unit] ?? { [unit]: 0 }) };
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

export const dateCell: CellType<CalendarDate> = {
  written: 'date',
  width: 13,
  hint: '如 2026-03-15',
  show: String,
  read(cell) {
    if (typeof cell === 'object' && cell.kind === 'date') return { value: cell.date };
    const text = textOf(cell);
    return isSerial(Number(text))
      ? { value: addDays(SERIAL_EPOCH, Math.floor(Number(text))) }
      : parseDate(text);
  },
};

export const periodCell: CellType<Period> = {
  written: 'text',
  width: 24,
  hint: '如 2026.03.01-2026.03.31；整月也可写 2026年3月',
  range: true,
  show: formatPeriod,
  read(cell) {
    if (typeof cell === 'object' && cell.kind === 'date') {
      // Typing "2026年3月" leaves the first of the month under a format without a day.
      return cell.monthOnly
        ? { value: { start: startOfMonth(cell.date), end: endOfMonth(cell.date) } }
        : { problem: '只有一个日期，请写明起止日期' };
    }
    if (typeof cell === 'number' && /^\d{4}\.1$/.test(textOf(cell)))
      return { problem: '分不清是 1 月还是 10 月，请写成“2026年1月”这样的格式' };
    return parsePeriod(textOf(cell));
  },
};

/** `spellings` gives, for each value, the other ways in which people write it. */
export function choiceCell<Value extends string>(
  spellings: Record<Value, string[]>,
): CellType<Value> {
  const values = Object.keys(spellings) as Value[];
  const byKey = new Map(
    values.flatMap((value) =>
      [value, ...spellings[value]].map((text) => [spellingKey(text), value] as const),
    ),
  );
  const hint = `可填：${values.join('、')}`;
  return {
    written: 'text',
    width: 12,
    hint,
    show: String,
    read(cell) {
      const value = byKey.get(spellingKey(textOf(cell)));
      return value ? { value } : { problem: `无法识别，${hint}` };
    },
  };
}

export const companyCell = (find: CompanyFinder): CellType<Company> => ({
  written: 'text',
  width: 40,
  hint: '园区已登记的企业全称，或其统一社会信用代码',
  show: (company) => company.name,
  read(cell) {
    const value = find(textOf(cell));
    if (value) return { value };
    const nearest = find.nearest?.(textOf(cell));
    return { problem: `不是园区已登记的企业，${nearest ? `是否指“${nearest}”？` : '请核对全称'}` };
  },
});
