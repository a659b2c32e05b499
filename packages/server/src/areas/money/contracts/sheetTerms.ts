import {
  decimalPlaces,
  fromFen,
  parseDecimal,
  readFreeMonths,
  shiftDecimal,
  termsProblem,
  toFen,
  toHalfWidth,
  UNIT_PRICE_PLACES,
  type LeaseTerms,
  type Period,
  type Reading,
  type RentCycle,
  type TermsProblem,
} from '@biopark/domain/internal';
import { amountCell, quantityCell } from '../../../platform/imports/cellTypes.ts';
import {
  optional,
  required,
  type CellType,
  type ValuesOf,
} from '../../../platform/imports/columns.ts';
import type { RowRemark } from '../../../platform/imports/importDefinition.ts';
import { isFormatted } from '../../../platform/imports/shownFigure.ts';
import { textOf } from '../../../platform/sheets/workbook.ts';
import { yuan } from '../billing/billNotices.ts';
import { amountOf } from './pricingColumns.ts';
import type { ContractRow } from './tables.ts';

const SQUARE_METRES = ['m2', '平方米', '平米', '平方', '平'];
/** A price for a day or a year is not among them, and so is refused. */
const priceUnits = [
  '元',
  ...SQUARE_METRES.flatMap((area) => [`元/${area}/月`, `元/月/${area}`, `元/${area}·月`]),
];

const priceCell = quantityCell(
  '元/㎡/月',
  UNIT_PRICE_PLACES,
  Object.fromEntries(priceUnits.map((unit) => [unit, 0])),
);

const monthsCell: CellType<number> = {
  written: 'number',
  width: 12,
  unit: '月',
  units: { 月: 0, 个月: 0 },
  show: String,
  read: (cell) => (textOf(cell) === '无' ? { value: 0 } : readFreeMonths(textOf(cell))),
};

const percentCell: CellType<string> = {
  written: 'number',
  width: 12,
  unit: '%',
  units: { '%': 0 },
  hint: '如 5 或 5%，每满一年递增一次',
  show: String,
  read(cell) {
    // A cell that shows 5% holds 0.05.
    const isShare = isFormatted(cell) && cell.shown.includes('%');
    const text = isFormatted(cell) ? textOf(cell.value) : toHalfWidth(textOf(cell));
    const reading = parseDecimal(text === '无' ? '0' : text.replace(/\s*%$/, ''));
    if (reading.value === undefined) return reading;
    const value = shiftDecimal(reading.value, isShare ? 2 : 0);
    if (value.startsWith('-')) return { problem: '不能为负数' };
    return decimalPlaces(value) > 2 ? { problem: '最多保留2位小数' } : { value };
  },
};

export const termColumns = {
  contractAmount: {
    ...required('合同金额', { ...amountCell, hint: '填写了面积和租金单价时可留空' }, [
      '合同总额',
      '合同总金额',
      '租金总额',
    ]),
    workedOut: { from: ['areaSize', 'unitPrice'], values: workOutAmount },
  },
  unitPrice: optional(
    '租金单价',
    { ...priceCell, width: 22, hint: '填写后按面积计租，合同金额可留空' },
    ['月租金单价', '单价'],
  ),
  freeMonths: optional('免租期', monthsCell, ['免租月数']),
  yearlyRise: optional('年递增', percentCell, ['年递增率', '递增率', '递增比例']),
  deposit: optional('押金', amountCell, ['保证金', '租赁保证金', '履约保证金', '押金金额']),
};

const labels: Record<TermsProblem['field'], string> = {
  contractAmount: '合同金额',
  areaSize: '面积',
  unitPrice: '租金单价',
  freeMonths: '免租期',
  yearlyRise: '年递增',
};

type Cells = ValuesOf<typeof termColumns> & {
  term: Period;
  cycleMonths: RentCycle;
  areaSize: string | undefined;
};

/** An empty cell never erases what is stored. */
const termsOf = (row: Cells, stored?: ContractRow): LeaseTerms => ({
  startDate: row.term.start,
  endDate: row.term.end,
  cycleMonths: row.cycleMonths,
  contractAmount: row.contractAmount,
  areaSize: row.areaSize ?? stored?.areaSize,
  unitPrice: row.unitPrice ?? stored?.unitPrice,
  freeMonths: row.freeMonths ?? stored?.freeMonths,
  yearlyRise: row.yearlyRise ?? stored?.yearlyRise,
});

/** In fen. */
export const sheetAmount = (row: Cells, stored?: ContractRow): number =>
  amountOf(termsOf(row, stored));

function workOutAmount(row: Record<string, unknown>): Reading<Record<string, unknown>> {
  const terms = termsOf(row as Cells);
  const problem = termsProblem(terms)?.message;
  return problem ? { problem } : { value: { contractAmount: fromFen(amountOf(terms)) } };
}

export function termFaults(row: Cells, stored?: ContractRow): RowRemark[] {
  const terms = termsOf(row, stored);
  const problem = termsProblem(terms);
  if (problem) return [{ column: labels[problem.field], message: problem.message }];
  const amount = amountOf(terms);
  // An amount that was worked out knew only the row's own cells.
  const given = toFen(row.contractAmount);
  if (given === amount || (row.unitPrice && given === sheetAmount(row))) return [];
  const message = `与按租金单价算出的 ${yuan(amount)}不符。请核对条款，或只保留合同金额、租金单价中的一项`;
  return [{ column: labels.contractAmount, message }];
}

/** Below this, a rise was more likely meant as a share. */
const LEAST_LIKELY_RISE = 0.5;

export const termWarnings = ({ yearlyRise }: Cells): RowRemark[] =>
  Number(yearlyRise) > 0 && Number(yearlyRise) < LEAST_LIKELY_RISE
    ? [{ column: labels.yearlyRise, message: `按 ${yearlyRise}% 读取；如每年递增 5%，请填写 5` }]
    : [];
