import { endOfMonth, type CalendarDate } from '../../../core/calendar/dates.ts';
import type { BillFamily } from './families.ts';

// Nothing here is stored: it all follows from the cost, the ledger and the date.

const PLAIN_STATES = ['未支付', '已支付'] as const;
const RENT_STATES = ['未付款', '部分结清', '已结清', '待退款'] as const;

export type BillState = (typeof PLAIN_STATES)[number] | (typeof RENT_STATES)[number];

export const billStatesOf = (family: BillFamily): readonly BillState[] =>
  family === 'rent' ? RENT_STATES : PLAIN_STATES;

/** A bill of 0 is settled. Outside rent, a part-paid bill is unpaid and an overpaid one is paid. */
export function billStateOf(family: BillFamily, costFen: number, paidFen: number): BillState {
  if (family !== 'rent') return paidFen >= costFen ? '已支付' : '未支付';
  if (paidFen > costFen) return '待退款';
  if (paidFen === costFen) return '已结清';
  return paidFen === 0 ? '未付款' : '部分结清';
}

/** Whether the company owes nothing on a bill in this state. */
export const isSettledBillState = (state: BillState): boolean =>
  state === '已支付' || state === '已结清' || state === '待退款';

/** Amounts are in fen. */
export interface BillDue {
  cost: number;
  paid: number;
  payDate: CalendarDate | null;
}

/** Days past the due date while money is owed. A bill due today is not overdue. */
export const overdueDaysOf = ({ cost, paid, payDate }: BillDue, today: CalendarDate): number =>
  paid < cost && payDate !== null && payDate < today
    ? (Date.parse(today) - Date.parse(payDate)) / 86_400_000
    : 0;

export const BILL_PERIOD_KEYS = [10, 20, 30, 40] as const;

export type BillPeriodKey = (typeof BILL_PERIOD_KEYS)[number];

export const billPeriodKeyLabels: Record<BillPeriodKey, string> = {
  10: '本期',
  20: '逾期',
  30: '后续',
  40: '已结清',
};

/** Settled, else overdue, else due this month, else later. A bill with no due date is later. */
export function billPeriodKeyOf(bill: BillDue, today: CalendarDate): BillPeriodKey {
  if (bill.paid >= bill.cost) return 40;
  if (overdueDaysOf(bill, today) > 0) return 20;
  return bill.payDate !== null && bill.payDate <= endOfMonth(today) ? 10 : 30;
}
