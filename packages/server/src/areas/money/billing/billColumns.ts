import {
  BILL_TYPES,
  billFamilies,
  billPushStateLabels,
  billTypeLabels,
  byMeterField,
  fromFen,
  matchKey,
  MAX_BILL_NAME_LENGTH,
  MAX_BILL_NOTE_LENGTH,
  meterLabels,
  parseUseTime,
  USAGE_DECIMALS,
  type BillFamily,
  type BillItemKey,
  type BillState,
  type BillType,
  type CalendarDate,
  type Company,
  type MeterField,
  type Money,
  type Period,
} from '@biopark/domain/internal';
import { NO_REGIONS } from '../../../platform/directory/regions.ts';
import {
  amountCell,
  choiceCell,
  companyCell,
  dateCell,
  periodCell,
  quantityCell,
  textCell,
} from '../../../platform/imports/cellTypes.ts';
import {
  optional,
  required,
  type CellType,
  type Column,
  type Columns,
} from '../../../platform/imports/columns.ts';
import { signedAmountCell } from '../../../platform/imports/numberCells.ts';
import { textOf } from '../../../platform/sheets/workbook.ts';
import { toBill } from './billRows.ts';
import {
  familyWords,
  headerWords,
  itemWords,
  PAID_WORDS,
  PART_PAID_WORDS,
  UNPAID_WORDS,
} from './billSpellings.ts';
import type { FindContract, NamedContract } from './contractOwners.ts';
import { BOTH_READINGS, meteredCost } from './meteredCost.ts';
import type { PriceBook } from './priceBook.ts';
import type { BillRow } from './tables.ts';

/** A row of any family's sheet. */
export interface BillValues extends Partial<Record<BillItemKey | MeterField, string>> {
  companyName: Company;
  cost: Money;
  period?: Period;
  useTime?: string;
  usage?: string;
  region?: string;
  extraService?: string;
  billNo?: string;
  contractNo?: NamedContract;
  billTypeName?: string;
  billType?: BillType;
  payedAmount?: Money;
  refundableAmount?: Money;
  adjustedAmount?: Money;
  payDate?: CalendarDate;
  state?: BillState;
}

const MINUTES_A_DAY = 1440;

const useTimeCell: CellType<string> = {
  written: 'text',
  width: 24,
  hint: '如 2026-03-05 09:00-11:00；也可只写日期',
  show: String,
  read(cell) {
    if (typeof cell === 'object' && cell.kind === 'date')
      return cell.monthOnly
        ? { problem: '只有月份，请写明日期' }
        : { value: cell.time ? `${cell.date} ${cell.time}` : cell.date };
    if (typeof cell !== 'number') return parseUseTime(textOf(cell));
    // A date that has lost its format keeps its time of day in the fraction.
    const day = dateCell.read(cell, 0);
    const minutes = Math.round((cell % 1) * MINUTES_A_DAY) % MINUTES_A_DAY;
    if (day.value === undefined || minutes === 0) return day;
    return { value: `${day.value} ${new Date(minutes * 60_000).toISOString().slice(11, 16)}` };
  },
};

const nameCell = (width = 14) => ({ ...textCell(MAX_BILL_NAME_LENGTH), width });
const contractCell = (find: FindContract): CellType<NamedContract> => ({
  ...nameCell(20),
  show: ({ contractNo }) => contractNo,
  read(cell, scale) {
    const reading = nameCell().read(cell, scale);
    return reading.value === undefined ? reading : { value: find(reading.value) };
  },
});

const billTypeCell: CellType<BillType> = {
  ...nameCell(),
  hint: '租金、押金或其他费用；留空则按账单类型判断',
  show: (type) => billTypeLabels[type],
  read(cell) {
    const value = BILL_TYPES.find((type) => billTypeLabels[type] === textOf(cell).trim());
    return value ? { value } : { problem: '只能是租金、押金或其他费用' };
  },
};

const plainStateCell = choiceCell({ 已支付: PAID_WORDS, 未支付: UNPAID_WORDS });
const rentStateCell = choiceCell({
  未付款: UNPAID_WORDS,
  部分结清: PART_PAID_WORDS,
  已结清: PAID_WORDS,
  待退款: [],
});
interface SheetRegions {
  offered: readonly string[];
  /** They are read too, so that an export imports again. */
  retired?: readonly string[];
}

function regionCell({ offered, retired = [] }: SheetRegions): CellType<string> {
  const all = [...offered, ...retired];
  const spelled = (region: string) =>
    [`${region}区`].filter((alias) => !all.some((other) => matchKey(other) === matchKey(alias)));
  const cell = choiceCell(Object.fromEntries(all.map((region) => [region, spelled(region)])));
  const hint = offered.length > 0 ? `可填：${offered.join('、')}` : `可留空。${NO_REGIONS}`;
  return {
    ...cell,
    hint,
    read(...given) {
      const reading = cell.read(...given);
      return reading.value === undefined ? { problem: `无法识别，${hint}` } : reading;
    },
  };
}

/** Its header's unit, such as 元/吨, is not read. A price or multiplier may be merged over rows. */
const meterCell = (field: MeterField, usageUnit: string): CellType<string> => ({
  ...quantityCell(field === 'unitPrice' ? '元' : usageUnit, USAGE_DECIMALS),
  unit: undefined,
  units: undefined,
  hint: '填写了费用时只用于核对；费用留空时用来计算',
  shared: field === 'unitPrice' || field === 'multiplier',
});

/** A row with both readings needs no cost. */
const orFromReadings = (cost: Column, family: BillFamily, prices?: PriceBook): Column => ({
  ...cost,
  type: { ...cost.type, hint: '填写了上期读数和本期读数时可留空，按单价或收费标准计算' },
  workedOut: {
    from: BOTH_READINGS,
    values(row) {
      const { companyName: company, period, ...bill } = row as Partial<BillValues>;
      return meteredCost(bill, company && period && prices?.forUsage(family, company.id, period));
    },
  },
});

const payedColumn = optional('已收金额', amountCell, headerWords.payedAmount);

/** What an export adds to the template. All but 已收金额 and 调整净额 follow from the ledger, and an import stores none. */
const standingColumns = (rent: boolean): Columns => ({
  ...(!rent && { payedAmount: payedColumn }),
  remainingAmount: optional('未收金额', amountCell, rent ? headerWords.remainingAmount : []),
  refundableAmount: optional('待退金额', amountCell),
  ...(rent && { refundedAmount: optional('已退金额', amountCell, headerWords.refundedAmount) }),
  overdueDays: optional('逾期天数', { ...quantityCell('天', 0), unit: undefined }),
  pushState: optional('推送状态', nameCell(10)),
  // It has no other name: a park's own 减免 or 滞纳金 column may be in its 费用 already.
  adjustedAmount: optional('调整净额', signedAmountCell),
});

type FindCompany = Parameters<typeof companyCell>[0];

/** The columns that a clerk fills. */
export function templateColumns(
  family: BillFamily,
  findCompany: FindCompany = () => undefined,
  findContract: FindContract = (contractNo) => ({ contractNo }),
  regions: SheetRegions = { offered: [] },
  prices?: PriceBook,
): Columns {
  const { itemKey, itemLabel, usageUnit, hasRegion } = billFamilies[family];
  const words = familyWords[family];
  const costWords = [
    ...headerWords.cost,
    ...words.cost.flatMap((word) => [word, `${word}金额`, `应缴${word}`, `应收${word}`]),
  ];
  const rent = family === 'rent';
  const cost = required(rent ? '应收金额' : '费用', amountCell, costWords);
  return {
    companyName: required('企业名称', companyCell(findCompany), headerWords.companyName),
    ...(rent && {
      billNo: required('账单编号', nameCell(24), headerWords.billNo),
      contractNo: optional('合同编号', contractCell(findContract), headerWords.contractNo),
      billTypeName: optional('账单类型', nameCell(), headerWords.billTypeName),
    }),
    [itemKey]: (rent ? optional : required)(
      itemLabel,
      nameCell(hasRegion ? 14 : 24),
      itemWords[itemKey],
    ),
    ...(family === 'meetingRoom'
      ? {
          useTime: required('使用时间', useTimeCell, headerWords.useTime),
          extraService: optional(
            '附加服务',
            textCell(MAX_BILL_NOTE_LENGTH),
            headerWords.extraService,
          ),
        }
      : { period: required('账期', periodCell, headerWords.period) }),
    ...(usageUnit && {
      usage: optional('用量', quantityCell(usageUnit, USAGE_DECIMALS), [
        ...headerWords.usage,
        ...(words.usage ?? []),
      ]),
    }),
    cost: usageUnit ? orFromReadings(cost, family, prices) : cost,
    ...(rent && { payedAmount: payedColumn }),
    payDate: optional('缴费日期', dateCell, headerWords.payDate),
    state: optional<BillState>(
      '缴费状态',
      rent ? rentStateCell : plainStateCell,
      headerWords.state,
    ),
    ...(rent && { billType: optional('费用性质', billTypeCell) }),
    ...(hasRegion && { region: optional('区域', regionCell(regions), headerWords.region) }),
    ...(usageUnit &&
      byMeterField((field) =>
        optional(meterLabels[field], meterCell(field, usageUnit), headerWords[field]),
      )),
  };
}

/** The sheet of a bill family. Import and export both use it, so an export imports again. */
export const billColumns = (
  family: BillFamily,
  findCompany?: FindCompany,
  findContract?: FindContract,
  regions?: SheetRegions,
  prices?: PriceBook,
): Columns => ({
  ...templateColumns(family, findCompany, findContract, regions, prices),
  ...standingColumns(family === 'rent'),
});

/** The columns that an export totals. */
export const billSums = (family: BillFamily): string[] =>
  Object.entries(billColumns(family)).flatMap(([key, { type }]) =>
    type.written === 'amount' ? key : [],
  );

/** A bill under its sheet's column keys. */
export function billCells(
  row: BillRow & { isRead?: number },
  today: CalendarDate,
): Record<string, string | null> {
  const shown = toBill(row, today);
  const worded = {
    billType: row.billType && billTypeLabels[row.billType],
    adjustedAmount: shown.adjustedAmount ?? null,
    remainingAmount: fromFen(Math.max(0, row.cost - row.paid)),
    refundableAmount: fromFen(Math.max(0, row.paid - row.cost)),
    pushState: billPushStateLabels[row.isRead ? 'read' : shown.pushState],
  };
  const cells: Record<string, string | null> = {};
  for (const part of [shown, worded])
    for (const [key, value] of Object.entries(part))
      cells[key] = value === null ? null : String(value);
  return cells;
}
