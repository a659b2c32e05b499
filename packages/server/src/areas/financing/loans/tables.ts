import type { Instant, LoanBankState, LoanPaper, LoanState } from '@biopark/domain/internal';

export interface LoanRecord {
  id: string;
  /** Null, like `submittedAt`, while it is a draft. */
  orderNumber: string | null;
  companyId: string;
  /** The user in charge. */
  createBy: string;
  /** An order number. */
  copiedFrom: string | null;
  state: LoanState;
  /** The latest submitted form; 0 for a draft. */
  revision: number;
  /** Rises with each save of the unsubmitted form. */
  version: number;
  /** The wizard's page at the last save. */
  page?: number | null;
  /** The `matchKey` of order number and enterprise name. */
  searchKey: string;
  /** The amounts asked for in the latest submitted form. */
  debtFen: number;
  equityFen: number;
  /** The revision that the first round last decided on. */
  firstRevision: number | null;
  firstRemark: string | null;
  /** A JSON list of texts, like `requests` below. */
  firstRequests: string;
  firstDecidedAt: Instant | null;
  /** When the draft was begun, and from its submission on, when it was submitted. */
  createdAt: Instant;
  submittedAt: Instant | null;
  updatedAt: Instant;
}

/** One for each product and bank, made when the first round passes. A withdrawal leaves it as it is. */
export interface DecisionRecord {
  id: string;
  loanId: string;
  productId: string;
  productName: string;
  bankId: string;
  bankName: string;
  state: LoanBankState;
  /** This and the next two are set in state 1004. */
  creditFen: number | null;
  /** Percent a year, as decimal text. */
  interestRate: string | null;
  termMonths: number | null;
  remark: string | null;
  requests: string;
  /** The revision that the bank last decided on. */
  revision: number | null;
  decidedBy: string | null;
  decidedAt: Instant | null;
  acceptedAt: Instant | null;
  updatedAt: Instant;
}

declare module '../../../platform/db/store.ts' {
  interface Tables {
    loans: LoanRecord;
    /** A `LoanForm` as JSON. Revision 0 is the unsubmitted form; the others never change. */
    loanForms: { loanId: string; revision: number; content: string };
    /** The products applied for. `lostBankIds`, a JSON list, are the banks that dropped one meanwhile. */
    loanChoices: {
      loanId: string;
      productId: string;
      productName: string;
      lostBankIds?: string | null;
    };
    loanDecisions: DecisionRecord;
    loanPapers: {
      id: string;
      decisionId: string;
      kind: LoanPaper['kind'];
      remark: string | null;
      /** A JSON list. */
      fileIds: string;
      author: string;
      createdAt: Instant;
    };
  }
}
