import {
  addDays,
  countCharacters,
  endOfMonth,
  formatPeriod,
  parseDate,
  parsePeriod,
  startOfMonth,
  toHalfWidth,
  type CalendarDate,
  type Company,
  type Period,
} from '@biopark/domain/internal';
import { SERIAL_EPOCH, textOf } from '../sheets/workbook.ts';
import type { CellType } from './columns.ts';
import type { CompanyFinder } from './companyFinder.ts';
import { plainNumber } from './shownFigure.ts';
import { spellingKey } from './spellingKey.ts';

export { amountCell, quantityCell } from './numberCells.ts';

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
    if (/^\d\.\d+E\+\d\d$/i.test(textOf(cell)))
      return { problem: '已被表格改写成科学计数法，请把该列设为文本后重新填写' };
    const value = textOf(cell)
      .replace(/[０-９Ａ-Ｚａ-ｚ－]|[\u200b\ufeff]/g, toHalfWidth)
      .replace(/\s+/g, ' ')
      .replace(/^'/, '');
    return countCharacters(value) > maxLength ? { problem: `超过 ${maxLength} 个字` } : { value };
  },
});

export const dateCell: CellType<CalendarDate> = {
  written: 'date',
  width: 13,
  hint: '如 2026-03-15',
  preset: true,
  show: String,
  read(cell) {
    if (typeof cell === 'object' && cell.kind === 'date') return { value: cell.date };
    const text = textOf(plainNumber(cell) ?? cell);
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
  preset: true,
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
    preset: true,
    show: String,
    read(cell) {
      const value = byKey.get(spellingKey(textOf(plainNumber(cell) ?? cell)));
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
