import type { Instant } from '../../../core/calendar/dates.ts';
import type { StoredFile } from '../../../core/files/calls.ts';
import type { Money } from '../../../core/money/money.ts';
import type { TimelineEntry } from '../../../core/workflow/review.ts';
import type { LoanChange, LoanForm } from './form.ts';
import type { ProductLimits } from './offers.ts';
import type { LoanBankState, LoanState } from './states.ts';

/** What the caller may do with an application now. The server decides. */
export type LoanAction =
  | 'edit'
  | 'discard'
  | 'supplement'
  | 'withdraw'
  | 'copy'
  | 'handOver'
  | 'takeOver'
  | 'firstCheck'
  | 'secondCheck';

export interface LoanOffer {
  /** The bank's name. */
  creditInstitutions: string;
  /** In 万元. */
  creditAmount: Money;
  /** Percent a year. */
  interestRate: string;
  /** In months. */
  term: number;
}

/** One bank's decision on one product of an application. */
export interface LoanDecision {
  id: string;
  productId: string;
  productName: string;
  bankId: string;
  bankName: string;
  bankCheckState: LoanBankState;
  offer: LoanOffer | null;
  /** The bank's reason or conditions. */
  checkRemark: string | null;
  /** What it last asked to be supplemented. */
  bankAddDataRemark: string[];
  /** The revision that it last decided on. */
  revision: number | null;
  decidedAt: Instant | null;
  /** When the applicant accepted the offer. */
  acceptedAt: Instant | null;
  /** What the caller may do with this decision now. */
  actions: ('decide' | 'supplement' | 'accept' | 'addFiles' | 'amend')[];
}

/** An application as its caller may know it. A bank learns nothing of the other banks. */
export interface Loan extends Pick<
  LoanForm,
  | 'enterpriseName'
  | 'uscc'
  | 'actualControllerName'
  | 'actualControllerMobile'
  | 'intendedFinancingAmountClaims'
  | 'intendedFinancingAmountStockRight'
> {
  id: string;
  /** The same as `id`. */
  baseId: string;
  /** Given on submission. */
  orderNumber: string | null;
  /** In the park's register, whatever the form says. */
  companyName: string;
  /** For a bank, what its own decisions add up to. */
  checkState: LoanState;
  /** Only for a bank. */
  bankState: LoanBankState | null;
  /** `bankList` is empty until the first round has passed. */
  productList: {
    id: string;
    productName: string;
    bankList: LoanDecision[];
    /** What the product promises today. */
    limits?: ProductLimits;
    /** That it, or one of its banks, was retired while the application waited. */
    notice?: string | null;
  }[];
  creditInstitutions: LoanOffer[];
  /** A bank's own first offer. */
  secondCreditInstitution: LoanOffer | null;
  /** Whether a supplement is awaited. */
  ifBackAddDataOperation: boolean;
  /** The user in charge: its creator, or whoever took it over. */
  createBy: string;
  createByName: string;
  createTime: Instant;
  updateTime: Instant;
  /** Since when it has waited for the caller's decision. */
  waitingSince: Instant | null;
  /** Of the form that is shown. Each submission and supplement makes a new one; a draft has 0. */
  revision: number;
  actions: LoanAction[];
}

/** What passed between the applicant and one bank: a supplement, or files after the loan. */
export interface LoanPaper {
  id: string;
  decisionId: string;
  kind: 'supplement' | 'afterLoan';
  remark: string | null;
  files: StoredFile[];
  author: string;
  createTime: Instant;
}

/** A form that is still being filled in. */
export interface LoanDraft {
  baseId: string;
  /** Rises with each save. */
  version: number;
  /** The wizard's page that was open, from 1. */
  page?: number;
}

export interface LoanDetail extends Loan, LoanForm {
  /** The first round's reason or remark. */
  checkRemark: string | null;
  /** What the first round last asked to be supplemented. */
  firstAddDataRemark: string[];
  /** The opinions of all banks that the caller may see. */
  bankAddDataRemark: string[];
  /** What the applicant changed after a return, while that awaits review; otherwise null. */
  changes: LoanChange[] | null;
  /** The unsubmitted form, for the one user who may edit it. */
  draft: (LoanDraft & { form: LoanForm }) | null;
  /** The order number of the application that this one was copied from. */
  copiedFrom: string | null;
  papers: LoanPaper[];
  timeline: TimelineEntry[];
}
