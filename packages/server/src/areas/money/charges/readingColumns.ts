import {
  MAX_BILL_NAME_LENGTH,
  MAX_METER_NO_LENGTH,
  meterKinds,
  monthName,
  monthOfDay,
  USAGE_DECIMALS,
  type MeteredFamily,
  type Reading,
} from '@biopark/domain/internal';
import {
  choiceCell,
  periodCell,
  quantityCell,
  textCell,
} from '../../../platform/imports/cellTypes.ts';
import {
  optional,
  required,
  type CellType,
  type ValuesOf,
} from '../../../platform/imports/columns.ts';
import { headerWords, itemWords } from '../billing/billSpellings.ts';
import { daysOf, isAhead } from './months.ts';
import type { Room, RoomBook } from './roomBook.ts';

const monthCell = (now: Date): CellType<string> => ({
  written: 'text',
  width: 12,
  hint: '如 2026年3月',
  preset: true,
  show: monthName,
  read(cell, scale) {
    // A spreadsheet may turn 2026年3月 into that month's first day.
    const day = typeof cell === 'object' && cell.kind === 'date' ? cell.date : undefined;
    const reading = periodCell.read(cell, scale);
    const start = day?.endsWith('-01') ? day : reading.value?.start;
    const month = start && monthOfDay(start);
    const days = month ? daysOf(month) : undefined;
    if (!month || start !== days?.start || (reading.value && reading.value.end !== days?.end))
      return { problem: '不是一个月份，请写成“2026年3月”这样的格式' };
    return isAhead(month, now) ? { problem: '还没有到' } : { value: month };
  },
});

const kindCell = choiceCell({ 水表: ['水', '水费'], 电表: ['电', '电费'] });

const familyCell: CellType<MeteredFamily> = {
  ...kindCell,
  show: (family) => meterKinds[family],
  read(cell, scale) {
    const reading = kindCell.read(cell, scale);
    if (reading.value === undefined) return reading;
    return { value: reading.value === meterKinds.water ? 'water' : 'wattage' };
  },
};

/** Any text reads, as a room's does everywhere. The row's check reports one that names no room. */
function roomCell(rooms: RoomBook): CellType<Reading<Room> & { text: string }> {
  const name = textCell(2 * MAX_BILL_NAME_LENGTH);
  return {
    ...name,
    hint: '已登记的房间；房间号重复时写明楼栋',
    show: ({ value, text }) => value?.name ?? text,
    read(cell, scale) {
      const reading = name.read(cell, scale);
      if (reading.value === undefined) return reading;
      return { value: { ...rooms.named(reading.value), text: reading.value } };
    },
  };
}

/** Water and electricity share a column, so it has no unit. */
const figureCell = (hint: string): CellType<string> => ({
  ...quantityCell('度', USAGE_DECIMALS),
  unit: undefined,
  units: undefined,
  hint,
});

export const readingColumns = (rooms: RoomBook, now: Date) => ({
  room: required('房间号', roomCell(rooms), itemWords.roomNum),
  month: required('月份', monthCell(now), ['抄表月份', '账期']),
  family: required('类型', familyCell, ['表类型', '费用类型']),
  companyName: optional(
    '企业名称',
    { ...textCell(Infinity), width: 36, hint: '仅供对照，费用由房间当月的使用方承担' },
    headerWords.companyName,
  ),
  meterNo: optional(
    '表号',
    { ...textCell(MAX_METER_NO_LENGTH), hint: '一个房间有几块同类的表时，各占一行并填写表号' },
    ['表编号', '水表号', '电表号'],
  ),
  multiplier: optional('倍率', figureCell('留空为 1'), headerWords.multiplier),
  previousReading: optional(
    '上期读数',
    figureCell('第一次登记的表必填'),
    headerWords.previousReading,
  ),
  currentReading: optional('本期读数', figureCell('留空即还没有抄'), headerWords.currentReading),
  oldReading: optional('旧表止数', figureCell('本期换过表才填')),
  newReading: optional('新表起数', figureCell('本期换过表才填；留空为 0')),
});

export type ReadingColumns = ReturnType<typeof readingColumns>;
export type ReadingValues = ValuesOf<ReadingColumns>;
