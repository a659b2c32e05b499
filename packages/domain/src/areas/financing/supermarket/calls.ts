import type { Instant } from '../../../core/calendar/dates.ts';
import type { Money } from '../../../core/money/money.ts';
import type { InputOf } from '../../../core/validation/inputOf.ts';
import {
  detailCall,
  downloadCall,
  listCall,
  stepCall,
  writeCall,
} from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { VersionRead } from '../products/calls.ts';
import type { FinanceDemandState, FinancePurpose } from './financeDemand.ts';
import type {
  financeDemandFiltersSchema,
  financeOutcomeSchema,
  financeReferralSchema,
} from './schemas.ts';

export interface NewFinanceDemand {
  /** In 万元. */
  amount: Money;
  termMonths: number;
  purpose: FinancePurpose;
  remark?: string;
  contacts: string;
  tel: string;
  /** The product that the company has in mind. */
  productId?: string;
  /** Only for staff; a company's user asks for that company. */
  companyId?: string;
}

/** A short request for money, which the park takes to a bank. */
export interface FinanceDemand extends VersionRead {
  companyName: string;
  amount: Money;
  termMonths: number;
  purpose: FinancePurpose;
  remark: string | null;
  contacts: string;
  tel: string;
  productId: string | null;
  productName: string | null;
  state: FinanceDemandState;
  referredProductId: string | null;
  referredProductName: string | null;
  bankName: string | null;
  /** In 万元, once funded. */
  fundedAmount: Money | null;
  /** While it is open: that its product or bank has been retired. */
  notice?: string | null;
  /** The park's last word. */
  note: string | null;
  createTime: Instant;
}

export interface FinanceDemandDetail extends FinanceDemand {
  /** The bank's contact person and phone, once referred. */
  bankContact: string | null;
  timeline: TimelineEntry[];
}

export interface FinanceDemandFilters extends InputOf<typeof financeDemandFiltersSchema> {}

export type FinanceDemandQuery = FinanceDemandFilters & Partial<Paging>;

export interface FinanceReferral extends InputOf<typeof financeReferralSchema> {}

export interface FinanceOutcome extends InputOf<typeof financeOutcomeSchema> {}

export const financeDemandCalls = {
  add: writeCall<NewFinanceDemand, { id: string }>('/supermarket/addDemand'),
  own: listCall<FinanceDemandQuery, FinanceDemand>('/findFinance/getPageList'),
  ownDetail: detailCall<FinanceDemandDetail>('/findFinance/getById'),
  withdraw: stepCall('/findFinance/withdraw'),
  list: listCall<FinanceDemandQuery, FinanceDemand>('/workbench/deptFinancing/getPageList'),
  detail: detailCall<FinanceDemandDetail>('/workbench/deptFinancing/getById'),
  refer: writeCall<FinanceReferral>('/workbench/deptFinancing/refer'),
  finish: writeCall<FinanceOutcome>('/workbench/deptFinancing/finish'),
  export: downloadCall<FinanceDemandFilters>('/workbench/deptFinancing/export'),
};
