import { isStruck, textOf, type Cell } from '../sheets/workbook.ts';
import { isNumeric, type Columns } from './columns.ts';
import type { Grid } from './grid.ts';
import type { Header } from './header.ts';
import { isBlank, type RowReading } from './readRow.ts';
import { isFormatted } from './shownFigure.ts';
import { spellingKey } from './spellingKey.ts';

/**
 * `stray` is text that is no record and no note that we know. `preset` is an unused row of a
 * template with something filled in ahead. A `named` subtotal could be read as a record.
 */
export type RowKind =
  'record' | 'total' | 'subtotal' | 'named' | 'note' | 'stray' | 'struck' | 'preset';

const TOTAL =
  /^(本[月期年])?(合计|总计|共计|累计|汇总|总额|总合计|(grand)?totals?|sum)(金额|费用)?([:(].*)?$/;
const SUBTOTAL = /^(本页)?(小计|subtotal)([:(].*)?$/;
const NAMED_SUBTOTAL =
  /(小计|合计|总计|共计|累计|汇总|total)(金额|费用)?[)\]】]?(\(.*\))?:?$|^[([【]?(小计|合计|总计|subtotal)/;
/** A service may be called 数据汇总, and a hazard may end in 累计. */
const SURE_SUBTOTAL = /(小计|合计|总计)(\(.*\))?:?$|^(小计|合计|总计)[:(]/;
const NOTE =
  /^((备注|注\d?|说明|制表|填表|审核|复核|审批|经办|抄表|负责|打印|导出|日期|(金额)?单位|签字|notes?|source)(人员?|员|时间|日期|单位)?([:.(]|$)|第\d+页|以下空白)/;

function mayBeTotalLabel(cell: Cell): boolean {
  // Every label has one of these, in some spelling.
  if (typeof cell !== 'string' || !/[计計总總tsｔｓ]/i.test(cell)) return false;
  const text = spellingKey(cell);
  return TOTAL.test(text) || SUBTOTAL.test(text) || NAMED_SUBTOTAL.test(text);
}

const isSerialNumber = (cell: Cell) => /^\d+[.、]?$/.test(textOf(cell));

const isZero = (cell: Cell) =>
  isFormatted(cell) ? cell.value === 0 : /^[¥￥]? ?0(\.0+)?$/.test(textOf(cell));

/** Whether a faulty row is struck out, or is one of a template's that nobody has used. */
function kindOfVoidRow(
  grid: Grid,
  row: number,
  header: Header,
  columns: Columns,
  { values }: RowReading,
): RowKind | undefined {
  const cells = grid.writtenAt(row).map(({ cell, index }) => {
    const [key = ''] =
      [...header.places].find(([, place]) =>
        [place.index, place.endIndex, place.yearIndex].includes(index),
      ) ?? [];
    const shared = (grid.mergeAt(row, index)?.bottom ?? row) > row;
    return { cell, key, column: columns[key], shared };
  });
  // A serial number, a merged company or a remark such as 作废 is often left as it was.
  const own = cells.filter(({ cell, column, shared }) => column && !shared && !isBlank(cell));
  const needed = own.filter(({ column }) => column?.required);
  const telling = needed.length > 0 ? needed : own;
  if (telling.length > 0 && telling.every(({ cell }) => isStruck(cell))) return 'struck';

  const filled = cells.filter(
    ({ cell, column }) =>
      !isBlank(cell) && !isZero(cell) && (column ? !column.type.shared : !isSerialNumber(cell)),
  );
  if (filled.length === 0) return 'note';
  const isPreset = ({ cell, key, column }: (typeof cells)[number]) =>
    typeof cell === 'object' && cell.kind === 'unusable'
      ? cell.shown === '#N/A' || (/^[#=]/.test(cell.shown) && (!column || isNumeric(column)))
      : column?.type.preset && key in values;
  return filled.every(isPreset) ? 'preset' : undefined;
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
  hasAmounts: boolean,
): RowKind {
  const sound = reading.faults.length === 0;
  // Nearly every row of a long sheet ends here.
  if (sound && !grid.written(row).some(mayBeTotalLabel)) return 'record';
  const voided = sound ? undefined : kindOfVoidRow(grid, row, header, columns, reading);
  if (voided) return voided;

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
    // Under merged cells, a label may stand in any column.
    const tooLate = index > lastNeeded && (filled.length > 0 || position > 0);
    return typeof cell !== 'string' || understood || tooLate
      ? []
      : { text: spellingKey(cell), position, decisive: place?.required || index < firstPlace };
  });
  // Under a merged company and period, 小计 in place of the room makes a row without a fault.
  const telling = labels.filter(({ decisive }) => decisive || filled.length < needed.length - 1);
  const words = telling.filter(({ text }) => !sound || text.length <= 5);
  if (words.some(({ text }) => TOTAL.test(text))) return 'total';
  if (words.some(({ text }) => SUBTOTAL.test(text))) return 'subtotal';
  const named = hasAmounts ? NAMED_SUBTOTAL : SURE_SUBTOTAL;
  if (sound) return telling.some(({ text }) => named.test(text)) ? 'named' : 'record';

  const whole = needed.every(({ key }) => key in reading.cells) && filled.length === needed.length;
  if (whole) return 'record';
  if (telling.some(({ text, position }) => position < 3 && NAMED_SUBTOTAL.test(text)))
    return 'subtotal';
  if (labels.some(({ text, position }) => position === 0 && NOTE.test(text))) return 'note';
  return reading.evidence === 0 && filled.length < 2 && own.length <= 2 ? 'stray' : 'record';
}
