import {
  billStateOf,
  isSettledBillState,
  toFen,
  type BillFamily,
  type CalendarDate,
} from '@biopark/domain/internal';
import type { RowRemark } from '../../../platform/imports/runImport.ts';
import type { BillValues } from './billColumns.ts';
import type { BillRow } from './tables.ts';

/** In fen: what a row's bill asks for, its adjustment included. */
export const askedBy = ({ cost, adjustedAmount = '0' }: BillValues): number =>
  toFen(cost) + toFen(adjustedAmount);

/** A rent row gives both a state and an amount received, and neither may be guessed from the other. */
export function paymentFaults(values: BillValues): RowRemark[] {
  const { state, payedAmount } = values;
  const column = '已收金额';
  if (payedAmount === undefined)
    return state === '部分结清' || state === '待退款'
      ? [{ column, message: `状态为${state}时须填写已收金额` }]
      : [];
  const implied = billStateOf('rent', askedBy(values), toFen(payedAmount));
  return state && state !== implied && askedBy(values) > 0
    ? [{ column, message: `按已收金额应为${implied}，与所填的${state}不符` }]
    : [];
}

/** In fen: what a row says was paid of its bill, which may be `stored` already. */
export function paidOf(family: BillFamily, values: BillValues, stored?: BillRow): number {
  const { state, payedAmount, refundableAmount = '0' } = values;
  // Only a new bill takes a row's adjustment.
  const cost = stored ? toFen(values.cost) : askedBy(values);
  const given = payedAmount === undefined ? undefined : toFen(payedAmount);
  if (given !== undefined && (family === 'rent' || !state)) return given;
  const paid = stored?.paid ?? 0;
  const inFull = paid === stored?.cost;
  if (!state) return inFull ? Math.min(paid, cost) : paid;
  // Outside rent the state decides: it is the cell that a clerk changes in an export, and the sums go stale.
  if (isSettledBillState(state)) return given === cost + toFen(refundableAmount) ? given : cost;
  const part = family === 'rent' ? 0 : (given ?? (inFull ? 0 : paid));
  return part < cost ? part : 0;
}

/** An imported payment is dated on the due day, unless that is still to come. */
export const paidOnOf = (payDate: CalendarDate | null | undefined, today: CalendarDate) =>
  payDate && payDate < today ? payDate : null;

/** Outside rent, where the state decides: an amount received that is not what will be stored. */
export const paymentRemarks = (family: BillFamily, values: BillValues): RowRemark[] =>
  Number(values.payedAmount) > 0 && toFen(values.payedAmount ?? '0') !== paidOf(family, values)
    ? [{ column: '已收金额', message: `与缴费状态不符，按${values.state}导入` }]
    : [];
