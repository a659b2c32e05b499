import type { Money } from '../../../core/money/money.ts';
import { bareCall, downloadCall, readCall, writeCall } from '../../../core/wire/call.ts';
import type { Paging } from '../../../core/wire/page.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { LoanForm } from './form.ts';
import type { Loan, LoanDecision, LoanDetail, LoanDraft, LoanOffer, LoanPaper } from './loan.ts';
import type { LoanPowerLevel } from './states.ts';

export interface LoanRef {
  baseId: string;
}

export interface LoanQuery extends Partial<Paging> {
  /** A state, a summary state, or one of `LOAN_FILTER`. @default 9999 */
  qryCheckState?: number;
  /** Any part of the enterprise's name or the order number. */
  keyword?: string;
  companyId?: string;
}

export type WireLoanQuery = Omit<LoanQuery, 'pageNum'> & { pageNumber?: number };

export interface WireLoanPage {
  rows: Loan[];
  total: number;
  /** Below the API base. A file's id follows it. */
  fileViewUrl: string;
}

export interface LoanDetailQuery extends LoanRef {
  /** Shows the form as it was when this decision was made. */
  decisionId?: string;
}

export interface WireLoanDetail {
  detail: LoanDetail;
  fileViewUrl: string;
}

/** Fields that are left out keep their values. `productIds` is comma-joined. */
export type WireLoanForm = Partial<Omit<LoanForm<string>, 'productIds'>> & { productIds?: string };

export interface LoanSupplement extends LoanRef {
  /** The products whose banks are answered. */
  productIds: string[];
  /** Answers only this bank. */
  bankId?: string;
  checkRemark: string;
  /** Files that only the banks answered get. */
  fileIds?: string[];
}

export interface LoanFirstCheck extends LoanRef {
  checkState: 1002 | 1003 | 1006;
  /** Required for 1003. */
  checkRemark?: string;
  /** The numbered requests of 1006. */
  requests?: string[];
  /** The revision that the reviewer read. The decision is refused if there is a newer one. */
  revision?: number;
}

export interface LoanSecondCheck extends Omit<LoanFirstCheck, 'checkState'> {
  productId: string;
  checkState: 1004 | 1005 | 1008;
  /** This and the next two are required for 1004. In 万元. */
  creditAmount?: Money;
  interestRate?: string;
  /** In months. */
  term?: number;
  /** Confirms an amount above what was asked for. */
  overRequest?: boolean;
  /** Confirms an amount, rate or term outside the product's. */
  beyondTerms?: boolean;
}

/** A bank's correction of its own offer. `checkRemark` replaces the offer's conditions. */
export interface LoanOfferAmendment
  extends
    Pick<LoanSecondCheck, 'checkRemark' | 'overRequest' | 'beyondTerms'>,
    Required<Pick<LoanSecondCheck, 'creditAmount' | 'interestRate' | 'term'>> {
  decisionId: string;
  reason: string;
}

export interface LoanAcceptance {
  decisionId: string;
  /** The offer that the applicant read. The acceptance is refused if it has been corrected since. */
  offer?: Pick<LoanOffer, 'creditAmount' | 'interestRate' | 'term'>;
}

export interface LoanAfterFiles {
  decisionId: string;
  fileIds: string[];
  remark?: string;
}

export interface LoanPerson {
  id: string;
  realname: string;
}

/** What the register knows, to start a form with. */
export type LoanPrefill = Pick<LoanForm, 'enterpriseName' | 'uscc'>;

export interface LoanPower {
  qryCheckListPower: LoanPowerLevel;
  /** Null for a bank reviewer who has not been given a bank, and for everybody else. */
  bankName: string | null;
}

/** Staff who apply for a company name it. */
type ForCompany = { companyId?: string };

const apply = '/service/apply';
const check = '/service/loansCheck';

export const loanCalls = {
  list: readCall<WireLoanQuery, WireLoanPage>(`${apply}/list`),
  detail: readCall<LoanDetailQuery, WireLoanDetail>(`${apply}/detail`),
  export: downloadCall<{ baseIds: string[] }>(`${apply}/export`),
  timeline: readCall<LoanRef, TimelineEntry[]>(`${apply}/getUserLog`),
  decisions: readCall<LoanRef, LoanDecision[]>(`${apply}/getBankList`),
  /** Null for staff who have named no company. */
  prefill: {
    ...readCall<ForCompany, LoanPrefill | null>(`${apply}/getPrefill`),
    mayFindNothing: true,
  },
  /** Checks nothing but the shape. Without `baseId` it starts a draft. */
  saveDraft: writeCall<WireLoanForm & Partial<LoanDraft> & ForCompany, LoanDraft>(
    `${apply}/saveDraft`,
  ),
  /** Submits an application that has no draft. */
  add: writeCall<WireLoanForm & ForCompany, LoanRef>(`${apply}/add`),
  /** Submits a draft, or an application that the first round sent back. */
  update: writeCall<WireLoanForm & LoanDraft, LoanRef>(`${apply}/update`),
  discard: writeCall<LoanRef>(`${apply}/deleteDraft`),
  withdraw: writeCall<LoanRef>(`${apply}/reject`),
  copy: writeCall<LoanRef, LoanRef>(`${apply}/copy`),
  supplement: writeCall<WireLoanForm & Omit<LoanSupplement, 'productIds'>>(`${apply}/resubmitFile`),
  /** The colleagues to whom an application can be handed. */
  colleagues: readCall<LoanRef, LoanPerson[]>(`${apply}/getPerson`),
  /** Without `userId`, to the caller. */
  transfer: writeCall<LoanRef & { userId?: string }>(`${apply}/transfer`),
  accept: writeCall<LoanAcceptance>(`${apply}/acceptOffer`),
  addAfterLoanFiles: writeCall<LoanAfterFiles>(`${apply}/addAfterLoanFile`),
  afterLoanFiles: readCall<LoanRef, LoanPaper[]>(`${apply}/getAfterLoanFiles`),

  power: bareCall<LoanPower>(`${check}/currentUserCheckPower`),
  checkList: readCall<WireLoanQuery, WireLoanPage>(`${check}/loansCheck`),
  checkDetail: readCall<LoanDetailQuery, WireLoanDetail>(`${check}/loansCheckDetail`),
  firstCheck: writeCall<LoanFirstCheck>(`${check}/addFirstCheck`),
  secondCheck: writeCall<LoanSecondCheck>(`${check}/addSecondCheck`),
  amendOffer: writeCall<LoanOfferAmendment>(`${check}/amendOffer`),
};
