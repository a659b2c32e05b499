import { billStateOf, formatPeriod, fromFen, matchKey, type Bill } from '@biopark/domain';
import type { BillRow } from './tables.ts';

/** One company has one bill for a room and period. */
export const identityOf = (
  bill: Pick<BillRow, 'companyId' | 'item' | 'periodStart' | 'periodEnd'>,
): string => [bill.periodStart, bill.periodEnd, bill.companyId, matchKey(bill.item)].join('|');

export const toBill = (row: BillRow): Bill => ({
  id: row.id,
  version: row.version,
  companyId: row.companyId,
  companyName: row.companyName,
  roomNum: row.item,
  region: row.region,
  period: formatPeriod({ start: row.periodStart, end: row.periodEnd }),
  usage: row.usage,
  cost: fromFen(row.cost),
  remainingAmount: fromFen(row.cost - row.paid),
  payDate: row.payDate,
  state: billStateOf(row.cost, row.paid),
});

export function describeBill(row: BillRow): string {
  const { companyName, roomNum, period, cost } = toBill(row);
  return `${companyName} ${roomNum} ${period} ${cost}元`;
}
