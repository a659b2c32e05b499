import { floorName } from '@biopark/domain/internal';
import { roomEditSchema, validate } from '@biopark/domain/internal/schemas';
import type { CellType } from '../../../platform/imports/columns.ts';
import { plainNumber } from '../../../platform/imports/shownFigure.ts';
import { spellingKey } from '../../../platform/imports/spellingKey.ts';
import { textOf } from '../../../platform/sheets/workbook.ts';

const DIGITS = '零一二三四五六七八九';
const FLOOR =
  /^第?(负|負|地下|-|b|地上|f|l)?第?(\d{1,3}|[一二三四五六七八九十]{1,3})(?:层|層|楼|樓|f)?$/;
const BELOW = ['负', '負', '地下', '-', 'b'];

const floorRule = roomEditSchema.pick(['floor']);

/** Figures, or Chinese numerals up to 九十九. */
function numberIn(text: string): number {
  if (/^\d+$/.test(text)) return Number(text);
  const [whole, tens = '一', ones = '零'] = /^([^十])?十([^十])?$/.exec(text) ?? [];
  if (whole) return DIGITS.indexOf(tens) * 10 + DIGITS.indexOf(ones);
  return text.length === 1 ? DIGITS.indexOf(text) : NaN;
}

function floorIn(text: string): number {
  if (/^(首层|首楼)$/.test(text)) return 1;
  const [, side = '', figures] = FLOOR.exec(text.replace(/^[−–—]/, '-').replace(/\.0+$/, '')) ?? [];
  return figures ? numberIn(figures) * (BELOW.includes(side) ? -1 : 1) : NaN;
}

export const floorCell: CellType<number> = {
  written: 'text',
  width: 10,
  hint: '如 3、3层、3F；地下写 B1、负一层或 -1',
  preset: true,
  show: floorName,
  read(cell) {
    if (typeof cell === 'object' && cell.kind === 'date')
      return { problem: '被表格自动转成了日期，每行只能填一个楼层' };
    const floor = floorIn(spellingKey(textOf(plainNumber(cell) ?? cell)));
    if (Number.isNaN(floor)) return { problem: '不是一个楼层，请写成 3、3层、3F、B1 或负一层' };
    const { fieldErrors } = validate(floorRule, { floor });
    return fieldErrors ? { problem: `有误：${fieldErrors.floor}` } : { value: floor };
  },
};
