import {
  billFamilies,
  billItemOf,
  billKindOf,
  billStateOf,
  billSubjectOf,
  billTypeLabels,
  byMeterField,
  formatPeriod,
  fromFen,
  matchKey,
  METER_FIELDS,
  meterLabels,
  overdueDaysOf,
  type Bill,
  type BillParticulars,
  type CalendarDate,
} from '@biopark/domain/internal';
import type { BillRow } from './tables.ts';

type Identity = Pick<BillRow, 'family' | 'companyId' | 'item' | 'periodStart' | 'periodEnd'> &
  Partial<Pick<BillRow, 'useTime' | 'billNo'>>;

/** In fen: the bill's amount before any adjustment. */
export const originalOf = ({ cost, adjusted }: Pick<BillRow, 'cost' | 'adjusted'>): number =>
  cost - adjusted;

/** A rent bill is known by its number; any other by its company, item and time. */
export function identityOf(bill: Identity): string {
  if (bill.family === 'rent') return matchKey(bill.billNo ?? '');
  const time = bill.useTime ? [bill.useTime] : [bill.periodStart, bill.periodEnd];
  return [...time, bill.companyId, matchKey(bill.item)].join('|');
}

/** Names what `identityOf` compares. */
export function identityLabelOf(family: BillRow['family']): string {
  if (family === 'rent') return '账单编号';
  return `企业、${billFamilies[family].itemLabel}和${family === 'meetingRoom' ? '使用时间' : '账期'}`;
}

function particularsOf(row: BillRow): BillParticulars {
  const { family, region, usage, useTime, extraService, billNo, contractNo, billTypeName } = row;
  const { itemKey, usageUnit, hasRegion } = billFamilies[family];
  return {
    [itemKey]: row.item || null,
    ...(hasRegion && { region }),
    ...(usageUnit && { usage, ...byMeterField((field) => row[field]) }),
    ...(family === 'meetingRoom'
      ? { useTime, extraService }
      : { period: formatPeriod({ start: row.periodStart, end: row.periodEnd }) }),
    ...(family === 'rent' && {
      billNo,
      contractNo,
      billTypeName,
      billType: row.billType,
      theoryAmount: fromFen(originalOf(row)),
    }),
  };
}

/** A bill as far as its own row tells. `showBills` adds its contract's approval and who has read it. */
export const toBill = (row: BillRow, today: CalendarDate): Bill => ({
  id: row.id,
  version: row.version,
  family: row.family,
  companyId: row.companyId,
  companyName: row.companyName,
  ...particularsOf(row),
  cost: fromFen(originalOf(row)),
  ...(row.adjusted !== 0 && { adjustedAmount: fromFen(row.adjusted) }),
  payedAmount: fromFen(row.paid),
  remainingAmount: fromFen(row.cost - row.paid),
  refundedAmount: fromFen(row.refunded),
  payDate: row.payDate,
  state: billStateOf(row.family, row.cost, row.paid),
  overdueDays: overdueDaysOf(row, today),
  canPush: row.paid < row.cost,
  pushState: row.pushedAt ? 'sent' : 'unpushed',
  notifiedAt: row.notifiedAt ?? row.pushedAt,
});

/** Such as `水费 A1-0101（2026.03.01-2026.03.31）`. */
export function nameBill(row: BillRow): string {
  const bill = toBill(row, row.periodStart);
  return `${billKindOf(bill)} ${billSubjectOf(bill)}`;
}

export const describeBill = (row: BillRow): string =>
  `${row.companyName} ${nameBill(row)}${fromFen(row.cost)}元`;

const fieldReaders = (family: BillRow['family']): Record<string, (bill: Bill) => unknown> => ({
  企业: (bill) => bill.companyName,
  账单编号: (bill) => bill.billNo,
  合同编号: (bill) => bill.contractNo,
  账单类型: (bill) => bill.billTypeName,
  费用性质: (bill) => bill.billType && billTypeLabels[bill.billType],
  [billFamilies[family].itemLabel]: billItemOf,
  区域: (bill) => bill.region,
  账期: (bill) => bill.period,
  使用时间: (bill) => bill.useTime,
  附加服务: (bill) => bill.extraService,
  用量: (bill) => bill.usage,
  ...Object.fromEntries(
    METER_FIELDS.map((field) => [meterLabels[field], (bill: Bill) => bill[field]]),
  ),
  费用: (bill) => bill.cost,
  已收金额: (bill) => bill.payedAmount,
  缴费日期: (bill) => bill.payDate,
});

/** Such as `费用：578.25 → 600.50`. Empty when nothing that a clerk enters or imports differs. */
export function changesBetween(before: BillRow, after: BillRow): string {
  const [old, fresh] = [toBill(before, before.periodStart), toBill(after, after.periodStart)];
  return Object.entries(fieldReaders(before.family))
    .filter(([, read]) => read(old) !== read(fresh))
    .map(([label, read]) => `${label}：${read(old) || '空'} → ${read(fresh) || '空'}`)
    .join('；');
}
