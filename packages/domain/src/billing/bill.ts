import type { CalendarDate } from '../calendar/dates.ts';
import type { Money } from '../money/money.ts';
import type { Page } from '../wire/page.ts';

export type BillState = '已支付' | '未支付';

export const BILL_STATES: readonly BillState[] = ['未支付', '已支付'];

/** The state is never stored. A part-paid bill is unpaid, and a bill of 0 is paid. */
export const billStateOf = (costFen: number, paidFen: number): BillState =>
  paidFen >= costFen ? '已支付' : '未支付';

export interface Bill {
  id: string;
  /** Rises with each change. An edit sends the version that it read. */
  version: number;
  companyId: string;
  /** The company's name when the bill was made. */
  companyName: string;
  roomNum: string;
  region: string | null;
  /** `2026.03.01-2026.03.31`. */
  period: string;
  usage: string | null;
  cost: Money;
  remainingAmount: Money;
  /** The day on which payment is due. */
  payDate: CalendarDate | null;
  state: BillState;
}

/** Over all bills that match the filters, not one page. */
export interface BillTotals {
  companyNum: number;
  costSum: Money;
  remainingSum: Money;
}

export interface BillPage extends Page<Bill> {
  summary: BillTotals;
}
