import { textOf, type Cell } from '../sheets/workbook.ts';
import type { Columns } from './columns.ts';
import type { Grid } from './grid.ts';
import type { Header } from './header.ts';
import { isBlank, type RowReading } from './readRow.ts';
import { spellingKey } from './spellingKey.ts';

/** `stray` is text that is no record and no note that we know; it gets a warning. */
export type RowKind = 'record' | 'total' | 'subtotal' | 'note' | 'stray';

const TOTAL =
  /^(本[月期年])?(合计|总计|共计|累计|汇总|总额|总合计|(grand)?totals?|sum)(金额|费用)?([:(].*)?$/;
const SUBTOTAL = /^(本页)?(小计|subtotal)([:(].*)?$/;
const NAMED_SUBTOTAL = /(小计|合计|总计|汇总|total)(\(.*\))?:?$/;
const NOTE =
  /^((备注|注\d?|说明|制表|填表|审核|复核|审批|经办|抄表|负责|打印|导出|日期|(金额)?单位|签字|notes?|source)(人员?|员|时间|日期|单位)?([:.(]|$)|第\d+页|以下空白)/;

function mayBeTotalLabel(cell: Cell): boolean {
  // Every label has one of these, in some spelling.
  if (typeof cell !== 'string' || !/[计計总總tsｔｓ]/i.test(cell)) return false;
  const text = spellingKey(cell);
  return TOTAL.test(text) || SUBTOTAL.test(text);
}

/**
 * Tells records from what stands between them. When in doubt a row is a record, since a faulty
 * record gets an error, while one that is passed over is lost.
 */
export function kindOfRow(
  grid: Grid,
  row: number,
  header: Header,
  columns: Columns,
  reading: RowReading,
): RowKind {
  const sound = reading.faults.length === 0;
  // Nearly every row of a long sheet ends here.
  if (sound && !grid.written(row).some(mayBeTotalLabel)) return 'record';

  const places = [...header.places].map(([key, { index }]) => ({ key, index, ...columns[key] }));
  const needed = places.filter(({ required }) => required);
  const lastNeeded = Math.max(...needed.map(({ index }) => index));
  const firstPlace = Math.min(...places.map(({ index }) => index));
  const placeAt = (index: number) => places.find((place) => place.index === index);
  const own = grid.writtenAt(row);
  const filled = needed.filter(({ index }) => own.some((cell) => cell.index === index));

  // A cell that reads as a company is no label, whatever its name ends in.
  const labels = own.flatMap(({ cell, index }, position) => {
    const place = placeAt(index);
    const understood = place && !place.type?.freeText && place.key in reading.values;
    return typeof cell !== 'string' || understood || index > lastNeeded
      ? []
      : { text: spellingKey(cell), position, decisive: place?.required || index < firstPlace };
  });
  // Under a merged company and period, 小计 in place of the room makes a row without a fault.
  const telling = labels.filter(({ decisive }) => decisive || filled.length < needed.length - 1);
  const words = telling.filter(({ text }) => !sound || text.length <= 5);
  if (words.some(({ text }) => TOTAL.test(text))) return 'total';
  if (words.some(({ text }) => SUBTOTAL.test(text))) return 'subtotal';
  if (sound) return 'record';

  const whole = needed.every(({ key }) => key in reading.cells) && filled.length === needed.length;
  if (whole) return 'record';
  if (own.every(({ cell }) => isBlank(cell))) return 'note';
  if (telling.some(({ text, position }) => position < 2 && NAMED_SUBTOTAL.test(text)))
    return 'subtotal';
  if (labels.some(({ text, position }) => position === 0 && NOTE.test(text))) return 'note';
  if (
    own.length === 1 &&
    own.every(({ cell, index }) => !placeAt(index) && /^\d+$/.test(textOf(cell)))
  )
    return 'note';
  return reading.evidence === 0 && filled.length < 2 && own.length <= 2 ? 'stray' : 'record';
}
