import type { CalendarDate } from '../calendar/dates.ts';
import type { ImportOptions, ImportReport } from '../imports/report.ts';
import type { Money } from '../money/money.ts';
import { downloadCall, readCall, uploadCall, writeCall, type NoInput } from '../wire/call.ts';
import type { BatchOutcome, Paging, WireList } from '../wire/page.ts';
import type { Bill, BillState, BillTotals } from './bill.ts';
import type { BillFamily } from './families.ts';

export interface BillFilters {
  /** Any part of the name. */
  companyName?: string;
  companyId?: string;
  state?: BillState;
  /** `yyyy.MM`. A bill matches when its period overlaps the months, both included. */
  startM?: string;
  endM?: string;
  region?: string;
}

export type BillQuery = BillFilters & Partial<Paging>;

export interface BillEdit {
  id: string;
  version: number;
  /** Left out, the bill stays with its company. */
  companyId?: string;
  roomNum: string;
  region?: string | null;
  period: string;
  usage?: string | null;
  cost: Money;
  payDate?: CalendarDate | null;
  /** A change to 已支付 records a payment of the remainder; one to 未支付 reverses the payments. */
  state: BillState;
}

export const billCalls = (family: BillFamily) => ({
  list: readCall<BillQuery, { pageInfo: WireList<Bill> } & BillTotals>(`/bill/${family}/list`),
  edit: writeCall<BillEdit, Bill>(`/bill/${family}/edit`),
  delete: writeCall<{ ids: string[] }, BatchOutcome>(`/bill/${family}/delete`),
  restore: writeCall<{ ids: string[] }, BatchOutcome>(`/bill/${family}/restore`),
  import: uploadCall<ImportOptions, ImportReport>(`/bill/${family}/importExel`),
  export: downloadCall<BillFilters>(`/bill/${family}/exportExel`),
  template: downloadCall<NoInput>(`/bill/${family}/downloadTemplate`),
});
