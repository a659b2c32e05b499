import type { CalendarDate } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  batchCall,
  detailCall,
  downloadCall,
  importCall,
  listCall,
  readCall,
  recordFileCall,
  stepCall,
  templateCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { BatchOutcome, Paging, WireList } from '../../../core/wire/page.ts';
import type { Bill, BillParticulars, BillPushState, BillTotals, PushOutcome } from './bill.ts';
import type { BillFamily } from './families.ts';
import type { BillDetail, Receipt, ReceiptKind, ReceiptTotals } from './receipt.ts';
import type {
  adjustmentDraftSchema,
  receiptDraftSchema,
  receiptReversalSchema,
} from './schemas.ts';
import type { BillPeriodKey, BillState } from './standing.ts';

export interface BillFilters {
  /** Any part of the name, or of a former one. */
  companyName?: string;
  companyId?: string;
  state?: BillState;
  /** `yyyy.MM`. A bill matches when its period overlaps the months, both included. */
  startM?: string;
  endM?: string;
  region?: string;
  /** Any part of what is billed: the room, carrier or device. */
  item?: string;
  /** Meeting rooms: the day of use. */
  day?: CalendarDate;
  periodKey?: BillPeriodKey;
  /** Rent: any part of the number. */
  contractNo?: string;
  pushState?: BillPushState;
}

export type BillQuery = BillFilters & Partial<Paging>;

/** What a clerk enters. Fields of other families are ignored, and an optional one is cleared by null. */
export interface BillDraft extends BillParticulars {
  /** An edit that leaves it out keeps the company. */
  companyId?: string;
  /** Rent may send `theoryAmount` in its place. Water and electricity may send both readings instead. */
  cost?: Money;
  payDate?: CalendarDate | null;
  /** A change to a settled state records a payment of the remainder; one from it reverses the payments. */
  state: BillState;
  /** Consents to a likely twin, an overlapping period or an unlikely date, which are refused without it. */
  confirmed?: boolean;
}

export interface BillEdit extends BillDraft {
  id: string;
  version: number;
  /** Told to the company. Required to change the cost or company of a bill that it sees. */
  reason?: string;
  /**
   * Whether a payment in full that only an import made takes the new cost too.
   * @default true when the cost falls, false when it rises
   */
  paymentFollows?: boolean;
}

type BillList = { pageInfo: WireList<Bill>; theoryAmount?: Money } & BillTotals;

export const billCalls = (family: BillFamily) => ({
  list: readCall<BillQuery, BillList>(`/bill/${family}/list`),
  add: writeCall<BillDraft, Bill>(`/bill/${family}/add`),
  edit: writeCall<BillEdit, Bill>(`/bill/${family}/edit`),
  delete: writeCall<{ ids: string[]; reason?: string }, BatchOutcome>(`/bill/${family}/delete`),
  restore: batchCall(`/bill/${family}/restore`),
  push: batchCall<PushOutcome>(`/bill/${family}/push`),
  import: importCall(`/bill/${family}/importExel`),
  export: downloadCall<BillFilters>(`/bill/${family}/exportExel`),
  template: templateCall(`/bill/${family}/downloadTemplate`),
});

export interface MyBillQuery extends Partial<Paging> {
  family?: BillFamily;
  /** @default both */
  standing?: 'owing' | 'settled';
}

export interface AdjustmentDraft extends InputOf<typeof adjustmentDraftSchema> {}

export interface AdjustmentReversal {
  /** Of the adjustment. */
  id: string;
  reason: string;
}

/** The calls that span all families. */
export const anyBillCalls = {
  detail: detailCall<BillDetail>('/bill/detail'),
  /** What a company can see and still owes, the earliest due first. */
  owing: readCall<{ companyId: string }, Bill[]>('/bill/owing'),
  mine: readCall<MyBillQuery, BillList>('/bill/mine'),
  /** Marks the caller's notices of a bill as read. */
  markRead: stepCall('/bill/markRead'),
  /** Puts a waiver or a late fee on a bill, and gives the adjustment's id. */
  adjust: writeCall<AdjustmentDraft, { id: string }>('/bill/adjust'),
  reverseAdjustment: writeCall<AdjustmentReversal>('/bill/reverseAdjustment'),
};

export interface ReceiptFilters {
  companyName?: string;
  companyId?: string;
  /** Any part of the receipt's number or reference. */
  keyword?: string;
  state?: ReceiptKind | 'reversed';
  /** `yyyy.MM`, of the day on which the money moved. */
  startM?: string;
  endM?: string;
}

export type ReceiptQuery = ReceiptFilters & Partial<Paging>;

export interface ReceiptDraft extends InputOf<typeof receiptDraftSchema> {}

export interface ReceiptReversal extends InputOf<typeof receiptReversalSchema> {}

export const receiptCalls = {
  list: listCall<ReceiptQuery, Receipt, ReceiptTotals>('/receipts/list'),
  record: writeCall<ReceiptDraft, Receipt>('/receipts/record'),
  reverse: writeCall<ReceiptReversal>('/receipts/reverse'),
  export: downloadCall<ReceiptFilters>('/receipts/exportExel'),
  pdf: recordFileCall('/receipts/pdf'),
};
